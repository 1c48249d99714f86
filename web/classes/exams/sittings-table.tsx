import { ClockPlus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { searchMembers, type ClassMember, type Sittings } from '../../../server/contract/index.ts';
import { dateLocale } from '../../locales/language.ts';
import { Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Row } from '../../ui/page.tsx';
import { Pager } from '../../ui/pager.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import shared from '../classes.module.css';
import styles from './clock.module.css';
import { formatSeconds, secondsLeft, useSecondsSince } from './time-left.ts';

const PAGE_SIZE = 50;
const TONES = { working: 'success', waiting: 'warning', finished: 'neutral' } as const;
const FILTERS = ['all', 'working', 'waiting', 'finished'] as const;

type Learner = Sittings['learners'][number];

interface Props extends Sittings {
  answeredAtMs: number;
  timeZone: string;
  onAdd: (member: ClassMember) => void;
}

export function SittingsTable({ learners, ...props }: Props): ReactNode {
  const { t } = useTranslation();
  const [view, setView] = useState({
    search: '',
    filter: 'all' as (typeof FILTERS)[number],
    offset: 0,
  });
  const { search, filter } = view;
  const matching = useMemo(
    () =>
      new Set(
        searchMembers(
          learners.map(({ member }) => member),
          search,
        ),
      ),
    [learners, search],
  );
  const having = (wanted: typeof filter): Learner[] =>
    learners.filter((one) => wanted === 'all' || statusOf(one) === wanted);
  const found = having(filter).filter(({ member }) => matching.has(member));
  const offset = view.offset < found.length ? view.offset : 0;
  const columns = useColumns(props);
  return (
    <>
      <Facts facts={FILTERS.slice(1).map((one) => [t(`exams.live.${one}`), having(one).length])} />
      <div className={shared.toolbar}>
        <TextField
          type="search"
          label={t('classes.search')}
          value={search}
          onChange={(search) => setView({ filter, search, offset: 0 })}
        />
        <Select
          label={t('exams.live.status')}
          options={FILTERS.map((value) => ({ value, label: t(`exams.live.${value}`) }))}
          value={filter}
          onChange={(filter) => setView({ filter, search, offset: 0 })}
        />
      </div>
      {found.length === 0 ? (
        <Empty title={t('classes.noMatch')} />
      ) : (
        <Table
          label={t('classes.tabs.learners')}
          columns={columns}
          rows={found.slice(offset, offset + PAGE_SIZE)}
          rowKey={({ member }) => member.id}
        />
      )}
      <Pager
        offset={offset}
        limit={PAGE_SIZE}
        total={found.length}
        onChange={(offset) => setView({ ...view, offset })}
      />
    </>
  );
}

function statusOf({ sitting }: Learner): keyof typeof TONES {
  if (!sitting) return 'waiting';
  return sitting.msLeft > 0 ? 'working' : 'finished';
}

function useColumns({ answeredAtMs, timeZone, onAdd }: Omit<Props, 'learners'>): Column<Learner>[] {
  const { t, i18n } = useTranslation();
  const since = useSecondsSince(answeredAtMs);
  const format = new Intl.DateTimeFormat(dateLocale(i18n.language), {
    timeZone,
    timeStyle: 'medium',
  });
  const time = (at?: string | null): ReactNode =>
    at && (
      <time dateTime={at} className={styles.clock}>
        {format.format(new Date(at))}
      </time>
    );
  return [
    { header: t('gradebook.learner'), cell: ({ member }) => member.name },
    {
      header: t('exams.live.timeLeft'),
      cell: (one) => (
        <Badge tone={TONES[statusOf(one)]}>
          <span className={styles.clock}>
            {one.sitting?.msLeft
              ? formatSeconds(secondsLeft(one.sitting, since))
              : t(`exams.live.${statusOf(one)}`)}
          </span>
        </Badge>
      ),
    },
    // Before the times, so that it shows on a phone without a scroll.
    {
      header: t('exams.extraTime'),
      cell: ({ member, extraMinutes }) => (
        <Row>
          <Button
            variant="quiet"
            icon={<ClockPlus />}
            aria-label={t('exams.add.forOne', { name: member.name })}
            onPress={() => onAdd(member)}
          />
          {member.timeFactor > 1 && (
            <Badge>{t('exams.factor', { factor: member.timeFactor })}</Badge>
          )}
          {extraMinutes > 0 && <Badge>+{t('exams.minutes', { count: extraMinutes })}</Badge>}
        </Row>
      ),
    },
    { header: t('exams.live.savedAt'), cell: ({ savedAt }) => time(savedAt) },
    { header: t('exams.live.startedAt'), cell: ({ sitting }) => time(sitting?.startedAt) },
  ];
}

import {
  CalendarX,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleEllipsis,
  PenLine,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DAY_MS, type Class, type Coursework, type Mark } from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useLocalise } from '../../locales/language.ts';
import { Async, Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/page.tsx';
import { toneClass } from '../../ui/tone.ts';
import styles from '../classes.module.css';
import { Clock } from '../exams/clock.tsx';
import { StartButton } from '../exams/start-button.tsx';
import { RuleFacts } from '../rule-facts.tsx';
import { assignedPath } from '../paths.ts';
import { progressOf } from '../progress.ts';
import { Score } from '../score.tsx';
import { StateBadge } from '../state-badge.tsx';
import { ColumnResult } from './column-result.tsx';

/** For a browser whose clock is ahead of the server's. */
const RETRY_MS = 5000;
const MOST_PRESSING_FIRST = ['late', 'open', 'upcoming', 'closed'];

export function CourseworkList({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const rank = ({ state }: Coursework): number => MOST_PRESSING_FIRST.indexOf(state);
  const query = useApi('listCoursework', { params: { class: schoolClass.id } });
  const { data, refetch } = query;
  // Someone who waits here for an exam to open shouldn't have to reload.
  useEffect(() => {
    const openings = data?.assignments.filter(({ state }) => state === 'upcoming') ?? [];
    const waitMs = Math.min(...openings.map(({ opensAt }) => Date.parse(opensAt))) - Date.now();
    if (waitMs > DAY_MS) return;
    const timer = setTimeout(() => void refetch(), Math.max(waitMs, RETRY_MS));
    return () => clearTimeout(timer);
  }, [data, refetch, query.dataUpdatedAt]);
  return (
    <Async query={query}>
      {({ assignments }) =>
        assignments.length === 0 ? (
          <Empty title={t('assignments.none')} text={t('assignments.noneForLearner')} />
        ) : (
          assignments
            .toSorted((a, b) => rank(a) - rank(b))
            .map((work) => <CourseworkCard key={work.id} work={work} schoolClass={schoolClass} />)
        )
      }
    </Async>
  );
}

function CourseworkCard({
  work,
  schoolClass,
}: {
  work: Coursework;
  schoolClass: Class;
}): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const { timeZone, archived } = schoolClass;
  const isRunning = work.state === 'open' || work.state === 'late';
  return (
    <Card>
      <div className={styles.heading}>
        <h2>{work.title}</h2>
        <StateBadge state={work.state} />
        {work.extended && <Badge tone="accent">{t('assignments.extended')}</Badge>}
        {work.sitting && isRunning && (
          <Clock params={{ class: schoolClass.id, assignment: work.id }} shown={work.sitting} />
        )}
        <span className={styles.end}>
          {work.withheld ? <Badge>{t('exams.withheld')}</Badge> : <Score {...work} />}
        </span>
      </div>
      <RuleFacts rules={work} timeZone={timeZone} showOpening={work.state === 'upcoming'} />
      {work.awaitsStart && isRunning && <StartButton work={work} schoolClass={schoolClass} />}
      {work.exercises.length + work.extraColumns.length > 0 && (
        <ul className={styles.rows}>
          {work.exercises.map((exercise) => {
            const name = (
              <>
                <Status mark={exercise} isWithheld={work.withheld} />
                {localise(exercise.title)}
              </>
            );
            return (
              <li key={exercise.id}>
                {archived ? (
                  <span className={styles.name}>{name}</span>
                ) : (
                  // A page that has been open for a while may still have earlier drafts in its memory.
                  <Link
                    to={assignedPath(work.id, exercise)}
                    reloadDocument={isRunning && !work.earlierDrafts}
                    className={styles.name}
                  >
                    {name}
                  </Link>
                )}
                {exercise.late && <Badge tone="warning">{t('gradebook.flags.late')}</Badge>}
                {exercise.sentAfterClosing > 0 && (
                  <Badge>
                    {t('assignments.afterClosing.count', { count: exercise.sentAfterClosing })}
                  </Badge>
                )}
                {exercise.overridden && <Badge tone="accent">{t('assignments.setByStaff')}</Badge>}
                {exercise.attemptsLeft !== null && work.state !== 'closed' && (
                  <span className={styles.muted}>
                    {t('assignments.attemptsLeft', { count: exercise.attemptsLeft })}
                  </span>
                )}
                <ColumnResult {...{ schoolClass, work }} column={exercise} />
              </li>
            );
          })}
          {work.extraColumns.map((column) => (
            <li key={column.id}>
              <span className={styles.name}>
                <PenLine />
                {localise(column.title)}
              </span>
              <ColumnResult {...{ schoolClass, work, column }} />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

const LOOKS = {
  passed: [CircleCheck, 'success'],
  tried: [CircleDot, 'warning'],
  queued: [CircleEllipsis, 'neutral'],
  sentAfterClosing: [CalendarX, 'neutral'],
  untried: [CircleDashed, 'neutral'],
} as const;

function Status({ mark, isWithheld }: { mark: Mark; isWithheld: boolean }): ReactNode {
  const { t } = useTranslation();
  const status = progressOf(mark);
  const [Icon, tone] = LOOKS[status];
  const label =
    isWithheld && status === 'queued' ? t('exams.submitted') : t(`gradebook.progress.${status}`);
  return <Icon role="img" aria-label={label} className={toneClass(tone)} />;
}

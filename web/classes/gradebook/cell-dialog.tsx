import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Cell, CellParams } from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useLocalise } from '../../locales/language.ts';
import { Async, Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { markingPath } from '../paths.ts';
import { Score } from '../score.tsx';
import { Time } from '../time.tsx';
import { Attempts } from './attempts.tsx';
import styles from './cell.module.css';
import { Conversation } from './conversation.tsx';
import { OverrideForm } from './override-form.tsx';

interface Props {
  params: CellParams;
  timeZone: string;
}

export function CellDialog({ onClose, ...props }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const query = useApi('getCell', { params: props.params });
  const title = query.data && `${query.data.member.name} · ${localise(query.data.column.title)}`;
  return (
    <Dialog wide title={title ?? t('classes.tabs.gradebook')} onClose={onClose}>
      <Async query={query}>
        {(cell) => (
          <>
            <Summary cell={cell} {...props} />
            <div className={styles.layout}>
              {cell.exercise ? (
                <Attempts cell={cell} classId={props.params.class} timeZone={props.timeZone} />
              ) : (
                <Empty
                  icon={<PenLine />}
                  title={t('feedback.byHand', { count: cell.column.points })}
                >
                  <ButtonLink variant="primary" to={pathToMark(props.params)}>
                    {t('marking.mark')}
                  </ButtonLink>
                </Empty>
              )}
              <div className={styles.side}>
                <Conversation cell={cell} {...props} />
                <OverrideForm cell={cell} {...props} />
              </div>
            </div>
          </>
        )}
      </Async>
    </Dialog>
  );
}

function pathToMark(params: CellParams): string {
  return `${markingPath(params.class, params.exercise)}?member=${params.member}`;
}

function Summary({
  cell: { mark, column, assignment },
  params,
  timeZone,
}: Props & { cell: Cell }): ReactNode {
  const { t } = useTranslation();
  const score = (
    <span role="status">
      <Score score={mark.score} points={column.points} />{' '}
      {mark.late && <Badge tone="warning">{t('gradebook.flags.late')}</Badge>}{' '}
      {mark.overridden && <Badge tone="accent">{t('gradebook.flags.overridden')}</Badge>}{' '}
      {mark.sentAfterClosing > 0 && (
        <Badge>{t('assignments.afterClosing.count', { count: mark.sentAfterClosing })}</Badge>
      )}
    </span>
  );
  const { attemptLimit, deadline, extended, sitting } = assignment;
  const start: [string, ReactNode][] = sitting
    ? [[t('exams.live.startedAt'), <Time time={sitting.startedAt} timeZone={timeZone} />]]
    : [];
  return (
    <Facts
      facts={[
        [t('gradebook.score'), score],
        [
          t('classes.tabs.marking'),
          <>
            {column.rubric && <Score score={mark.rubricScore} points={column.rubric.points} />}{' '}
            <Link to={pathToMark(params)}>{t('marking.mark')}</Link>
          </>,
        ],
        [
          t('assignments.attempts'),
          `${mark.attemptsSpent}${attemptLimit ? ` / ${attemptLimit}` : ''}`,
        ],
        [
          t('gradebook.assignment'),
          <>
            {assignment.title}{' '}
            {extended && <Badge tone="accent">{t('assignments.extended')}</Badge>}
          </>,
        ],
        ...start,
        [t('assignments.deadline'), <Time time={deadline} timeZone={timeZone} />],
      ]}
    />
  );
}

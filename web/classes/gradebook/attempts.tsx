import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Cell,
  type Files,
  type RevealedSubmission,
  testTitle,
} from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import type { Place } from '../../editor/use-open-file.ts';
import { Diagnostics } from '../../exercise/results/diagnostics.tsx';
import { TestRow } from '../../exercise/results/test-row.tsx';
import { Async, Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Select } from '../../ui/fields.tsx';
import { FilesView } from '../../ui/files-view.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Row } from '../../ui/page.tsx';
import shared from '../classes.module.css';
import { Score } from '../score.tsx';
import { Time } from '../time.tsx';
import styles from './cell.module.css';

export interface ShownCode {
  submission: string;
  files: Files;
  /** The line of a failure that the reader has asked to see. */
  marked?: Place;
}

interface Props {
  cell: Cell;
  classId: number;
  timeZone: string;
  drawCode?: (code: ShownCode) => ReactNode;
}

/** Opens on the attempt that counts. */
export function Attempts({ cell, classId, timeZone, drawCode = plainCode }: Props): ReactNode {
  const { t } = useTranslation();
  const { attempts, counted, exercise } = cell;
  const [chosen, setChosen] = useState<number>();
  const attempt = attempts.find(({ id }) => id === (chosen ?? counted)) ?? attempts[0];
  if (!attempt || !exercise) return <Empty title={t('gradebook.noAttempt')} />;

  const options = attempts.map(({ id, status }, index) => ({
    value: String(id),
    label: `${t('gradebook.nth', { position: attempts.length - index, total: attempts.length })} · ${t(`gradebook.statuses.${status ?? 'queued'}`)}`,
  }));
  return (
    <div className={shared.stack}>
      <Select
        label={t('gradebook.submission')}
        options={options}
        value={String(attempt.id)}
        onChange={(value) => setChosen(Number(value))}
      />
      <Row>
        {attempt.leftOut ? (
          <Badge>{t(`gradebook.leftOut.${attempt.leftOut}`)}</Badge>
        ) : (
          <Score score={attempt.score} points={exercise.points} />
        )}
        {attempt.id === counted && attempts.length > 1 && (
          <Badge tone="accent">{t('gradebook.counted')}</Badge>
        )}
        {attempt.automatic && <Badge>{t('exams.handedIn')}</Badge>}
        {attempt.counts && attempt.late && (
          <Badge tone="warning">{t('gradebook.flags.late')}</Badge>
        )}
        <span className={shared.muted}>
          {t('gradebook.received')} <Time time={attempt.receivedAt} timeZone={timeZone} />
        </span>
      </Row>
      {attempt.submission ? (
        <Submission
          key={attempt.submission}
          params={{ class: classId, submission: attempt.submission }}
          drawCode={drawCode}
        />
      ) : (
        <Notice>{t('gradebook.codeDeleted')}</Notice>
      )}
    </div>
  );
}

function plainCode({ files, marked }: ShownCode): ReactNode {
  return (
    <div className={styles.code}>
      <FilesView files={files} marked={marked} />
    </div>
  );
}

function Submission({
  params,
  drawCode,
}: {
  params: { class: number; submission: string };
  drawCode: typeof plainCode;
}): ReactNode {
  const { t } = useTranslation();
  const [place, setPlace] = useState<Place>();
  return (
    <Async query={useApi('getClassSubmission', { params })}>
      {(submission) => (
        <>
          {drawCode({ submission: params.submission, files: submission.files, marked: place })}
          {!!submission.verdict?.diagnostics.length && (
            <Notice tone="danger">
              <Diagnostics diagnostics={submission.verdict.diagnostics} onGoTo={setPlace} />
            </Notice>
          )}
          {submission.seed !== null && (
            <p className={shared.muted}>{t('gradebook.seed', { seed: submission.seed })}</p>
          )}
          <Tests submission={submission} onGoTo={setPlace} />
        </>
      )}
    </Async>
  );
}

function Tests({
  submission,
  onGoTo,
}: {
  submission: RevealedSubmission;
  onGoTo: (place: Place) => void;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const results = submission.verdict?.tests ?? [];
  const firstFailure = results.find(({ status }) => status === 'failed' || status === 'timeout');
  return [...Map.groupBy(results, ({ hidden }) => (hidden ? 'hiddenTests' : 'visibleTests'))].map(
    ([group, tests]) => (
      <div key={group} className={styles.tests}>
        <h3>{t(`gradebook.${group}`)}</h3>
        <ul>
          {tests.map((result) => (
            <TestRow
              key={result.name}
              title={testTitle(submission, result.name, i18n.language)}
              test={submission.tests.find(({ name }) => name === result.name)}
              result={result}
              isFirstFailure={result === firstFailure}
              onGoTo={onGoTo}
            />
          ))}
        </ul>
      </div>
    ),
  );
}

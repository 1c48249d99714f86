import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Exercise,
  type TestResult,
  testTitle,
  type Verdict,
} from '../../../server/contract/index.ts';
import { BugRows } from './bug-rows.tsx';
import type { GoTo } from './line-link.tsx';
import { TestFilesButton } from './test-files.tsx';
import styles from './test-list.module.css';
import { PlainTestRow, TestRow } from './test-row.tsx';

interface Props {
  exercise: Exercise;
  verdict?: Verdict;
  isStale?: boolean;
  onGoTo: GoTo;
}

export function TestList({ exercise, verdict, isStale, onGoTo }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const results = verdict?.tests ?? [];
  const visible = exercise.visibleTests.map((test) => {
    const notRun: TestResult = { name: test.name, hidden: false, status: 'not-run' };
    const result = results.find(({ name, hidden }) => !hidden && name === test.name) ?? notRun;
    return { test, result };
  });
  const writesTests = exercise.kind === 'write-tests';
  const tests = writesTests ? visible.slice(0, 1) : visible;
  const firstFailure = tests.find(({ result }) => ['failed', 'timeout'].includes(result.status));
  const hidden = results.filter((result) => result.hidden);
  const hiddenRan = hidden.some(({ status }) => status !== 'not-run');
  const titleOf = (name: string): string => testTitle(exercise, name, i18n.language);

  return (
    <ul className={styles.tests} data-stale={isStale || undefined}>
      {tests.map((row) => (
        <TestRow
          key={row.test.name}
          {...row}
          title={titleOf(row.test.name)}
          isFirstFailure={row === firstFailure}
          onGoTo={onGoTo}
        >
          <TestFilesButton
            files={exercise.testFiles}
            test={row.test}
            failedLine={row.result.testLine}
          />
        </TestRow>
      ))}
      {writesTests && (
        <BugRows
          bugs={[...visible.slice(1).map(({ result }) => result), ...(hiddenRan ? hidden : [])]}
          titleOf={titleOf}
        />
      )}
      {exercise.hiddenTestCount > 0 && !(writesTests && hiddenRan) && (
        <li className={`${styles.row} ${styles.hidden}`}>
          <EyeOff />
          <span className={styles.title}>
            {t(writesTests ? 'results.bugs.hidden' : 'results.hiddenTests', {
              count: exercise.hiddenTestCount,
            })}
          </span>
          {!hiddenRan && (
            <span>
              {exercise.assignment?.withheld && !exercise.assignment.preview
                ? t('exams.withheld')
                : t('results.hiddenNotRun', { count: exercise.hiddenTestCount })}
            </span>
          )}
        </li>
      )}
      {hiddenRan &&
        !writesTests &&
        hidden.map((result) =>
          result.message ? (
            <TestRow
              key={result.name}
              title={titleOf(result.name)}
              result={result}
              isFirstFailure={false}
              onGoTo={onGoTo}
            />
          ) : (
            <PlainTestRow key={result.name} title={titleOf(result.name)} status={result.status} />
          ),
        )}
    </ul>
  );
}

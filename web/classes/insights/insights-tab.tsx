import { ChartColumn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type CellParams,
  type Class,
  type Insights,
  testTitle,
} from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useLocalise } from '../../locales/language.ts';
import { Async, Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/page.tsx';
import { useAssignmentFilter } from '../assignment-filter.tsx';
import shared from '../classes.module.css';
import { CellDialog } from '../gradebook/cell-dialog.tsx';
import { Time } from '../time.tsx';
import { Bars, Columns, Key } from './charts.tsx';
import styles from './insights.module.css';

const HINT_SHADES = ['light', 'medium', 'strong'] as const;

export function InsightsTab({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const { assignment, control } = useAssignmentFilter(schoolClass.id);
  const query = useApi('getInsights', { params: { class: schoolClass.id }, query: { assignment } });
  return (
    <>
      <div className={shared.toolbar}>{control}</div>
      <Async query={query}>
        {(insights) =>
          insights.exercises.some(({ tried, onlyAfterClosing }) => tried + onlyAfterClosing > 0) ? (
            <div className={styles.dashboard}>
              <div className={shared.stack}>
                <DropOff {...insights} />
                <AttemptsToPass {...insights} />
                <HintUse {...insights} />
              </div>
              <div className={shared.stack}>
                <Stuck {...insights} schoolClass={schoolClass} />
                <FailedTests {...insights} />
              </div>
            </div>
          ) : (
            <Empty
              icon={<ChartColumn />}
              title={t('insights.none')}
              text={t('insights.noneText')}
            />
          )
        }
      </Async>
    </>
  );
}

function DropOff({ exercises, learnerCount }: Insights): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const isMixed = exercises.some(({ assignment }) => assignment !== exercises[0]?.assignment);
  return (
    <Card title={t('insights.dropOff')}>
      <Key
        entries={[
          ['passed', t('gradebook.progress.passed')],
          ['tried', t('gradebook.progress.tried')],
          ['light', t('gradebook.progress.sentAfterClosing')],
          ['track', t('gradebook.progress.untried')],
        ]}
      />
      <Bars
        max={learnerCount}
        bars={exercises.map(({ title, assignment, tried, passed, onlyAfterClosing }) => ({
          label: localise(title),
          detail: isMixed ? assignment : undefined,
          text:
            t('insights.passedOfTried', { passed, tried }) +
            (onlyAfterClosing
              ? ` · ${t('insights.onlyAfterClosing', { amount: onlyAfterClosing })}`
              : ''),
          layers: [
            { value: tried + onlyAfterClosing, shade: 'light' },
            { value: tried, shade: 'tried' },
            { value: passed, shade: 'passed' },
          ],
        }))}
      />
    </Card>
  );
}

function AttemptsToPass({ attemptsToPass }: Insights): ReactNode {
  const { t, i18n } = useTranslation();
  const columns = attemptsToPass.map((value, index) => ({
    label: `${index + 1}${index === attemptsToPass.length - 1 ? '+' : ''}`,
    text: value.toLocaleString(i18n.language),
    value,
  }));
  return (
    <Card title={t('insights.attemptsToPass')}>
      <p className={shared.muted}>{t('insights.attemptsToPassText')}</p>
      <Columns columns={columns} />
    </Card>
  );
}

function HintUse({ exercises, learnerCount }: Insights): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const bars = exercises
    .filter(({ hinted }) => hinted[0])
    .map(({ title, hinted }) => ({
      label: localise(title),
      text: hinted.join(' → '),
      layers: hinted.map((value, index) => ({ value, shade: HINT_SHADES[index] ?? 'strong' })),
    }));
  return (
    <Card title={t('insights.hintUse')}>
      <p className={shared.muted}>{t(bars.length ? 'insights.hintUseText' : 'insights.noHints')}</p>
      {bars.length > 0 && (
        <>
          <Key
            entries={HINT_SHADES.map((shade, index) => [
              shade,
              t('insights.hint', { position: index + 1 }),
            ])}
          />
          <Bars max={learnerCount} bars={bars} />
        </>
      )}
    </Card>
  );
}

function FailedTests(insights: Insights): ReactNode {
  const { t, i18n } = useTranslation();
  const titleOf = useExerciseTitle(insights);
  const bars = insights.failedTests.map(({ exercise, name, title, failed, stillFailing }) => ({
    label: testTitle({ testTitles: { [name]: title ?? name } }, name, i18n.language),
    detail: titleOf(exercise),
    text: t('insights.stillOfFailed', { stillFailing, failed }),
    layers: [
      { value: failed, shade: 'mended' as const },
      { value: stillFailing, shade: 'failing' as const },
    ],
  }));
  return (
    <Card title={t('insights.failedTests')}>
      {bars.length === 0 ? (
        <p className={shared.muted}>{t('insights.noFailures')}</p>
      ) : (
        <>
          <Key
            entries={[
              ['failing', t('insights.stillFailing')],
              ['mended', t('insights.mended')],
            ]}
          />
          <Bars max={insights.learnerCount} bars={bars} />
        </>
      )}
    </Card>
  );
}

function Stuck({ schoolClass, ...insights }: Insights & { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const titleOf = useExerciseTitle(insights);
  const [opened, setOpened] = useState<CellParams>();
  const { stuck, stuckCount } = insights;
  const { timeZone } = schoolClass;
  return (
    <Card title={t('insights.stuck')}>
      <p className={shared.muted}>
        {t('insights.stuckText', { count: stuckCount })}{' '}
        {stuck.length < stuckCount && t('insights.latestShown', { amount: stuck.length })}
      </p>
      {stuck.length > 0 && (
        <ul className={`${shared.rows} ${shared.scrolling}`}>
          {stuck.map(({ member, exercise, attemptsSpent, attemptsLeft, lastAttemptAt }) => (
            <li key={`${member.id} ${exercise}`}>
              <button
                type="button"
                className={shared.name}
                onClick={() => setOpened({ class: schoolClass.id, member: member.id, exercise })}
              >
                {member.name}
                <span className={shared.muted}>
                  {titleOf(exercise)} · <Time time={lastAttemptAt} timeZone={timeZone} />
                </span>
              </button>
              <Badge tone={attemptsLeft === 0 ? 'danger' : 'warning'}>
                {attemptsLeft === 0
                  ? t('assignments.attemptsLeft', { count: 0 })
                  : t('insights.failures', { count: attemptsSpent })}
              </Badge>
            </li>
          ))}
        </ul>
      )}
      {opened && (
        <CellDialog params={opened} timeZone={timeZone} onClose={() => setOpened(undefined)} />
      )}
    </Card>
  );
}

function useExerciseTitle({ exercises }: Insights): (id: number) => string {
  const localise = useLocalise();
  return (id) => localise(exercises.find((exercise) => exercise.id === id)?.title ?? '');
}

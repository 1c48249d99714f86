import { History } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Exercise } from '../../../server/contract/index.ts';
import { TryItBox } from '../../lab/try-it-box.tsx';
import type { TryIt } from '../../lab/use-try-it.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { DelayNotice } from '../delay-notice.tsx';
import type { Grading } from '../use-grading.ts';
import { useScrollToNews } from '../use-scroll-to-news.ts';
import { ConsolePane, printedBy } from './console-pane.tsx';
import type { GoTo } from './line-link.tsx';
import styles from './results.module.css';
import { summarise } from './summarise.ts';
import { TestList } from './test-list.tsx';
import { VerdictNotice } from './verdict-notice.tsx';

interface Props {
  exercise: Exercise;
  grading: Grading;
  tryIt: TryIt;
  onGoTo: GoTo;
}

export function Results({ exercise, grading, tryIt, onGoTo }: Props): ReactNode {
  const { t } = useTranslation();
  const { outcome, isStale, pending, delay, failed, error } = grading;
  const [tab, setTab] = useState<'tests' | 'console' | 'try-it'>('tests');
  const summary = outcome && summarise(outcome, t);
  const printed = outcome ? printedBy(outcome.verdict) : [];
  const progress = pending && t(`results.${delay?.cause ?? 'grading'}`);
  const canSubmit = delay?.cause === 'busy' && pending?.mode === 'run';
  const retry = failed && (
    <Button onPress={() => grading.start(failed.mode)}>{t('ui.retry')}</Button>
  );

  const tests = {
    id: 'tests' as const,
    title: (
      <>
        {t('results.tests')}{' '}
        <Badge tone={isStale ? 'neutral' : summary?.tone}>
          {summary?.passed ?? '–'}/{summary?.total ?? exercise.visibleTests.length}
        </Badge>
      </>
    ),
    content: (
      <>
        <div className={styles.notices} data-verdict>
          {outcome && <VerdictNotice outcome={outcome} isStale={isStale} onGoTo={onGoTo} />}
        </div>
        <TestList
          exercise={exercise}
          verdict={outcome?.verdict}
          isStale={isStale}
          onGoTo={onGoTo}
        />
      </>
    ),
  };
  const console = {
    id: 'console' as const,
    title: (
      <>
        {t('results.console')} {printed.length > 0 && <Badge>{printed.length}</Badge>}
      </>
    ),
    content: <ConsolePane exercise={exercise} printed={printed} hasRun={!!outcome} />,
  };
  const tryItTab = exercise.tryIt && {
    id: 'try-it' as const,
    title: t('lab.tryIt.title'),
    content: <TryItBox questions={exercise.tryIt.questions} tryIt={tryIt} onGoTo={onGoTo} />,
  };
  // The console stays in front of a new verdict only for a run that printed something.
  const [seen, setSeen] = useState(outcome);
  if (seen !== outcome) {
    setSeen(outcome);
    if (printed.length === 0 || outcome?.mode === 'submit' || tab === 'try-it') setTab('tests');
  }

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const news = section.current?.querySelector('[data-verdict]:not(:empty), [data-first-failure]');
    news?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  const notices = useScrollToNews(error ?? delay?.cause);

  const aside = isStale ? (
    <Badge tone="warning">
      <History />
      {t('results.stale')}
    </Badge>
  ) : (
    outcome && (
      <span className={styles.duration}>
        {t(`results.duration.${outcome.mode}`, { ms: Math.ceil(outcome.verdict.durationMs) })}
      </span>
    )
  );

  return (
    <section ref={section} aria-label={t('results.title')} className={styles.results}>
      <div ref={notices} className={styles.notices}>
        <DelayNotice delay={delay} note={canSubmit ? t('results.canSubmit') : undefined} />
        <ErrorNotice error={error} action={retry} />
      </div>
      <Tabs
        label={t('results.title')}
        tabs={[tests, console, ...(tryItTab ? [tryItTab] : [])]}
        selected={tab}
        onSelect={setTab}
        aside={tab !== 'try-it' && aside}
      />
      <VisuallyHidden role="status">
        {progress ?? (error || isStale ? '' : summary?.title)}
      </VisuallyHidden>
    </section>
  );
}

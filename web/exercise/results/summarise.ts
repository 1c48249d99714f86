import type { TFunction } from 'i18next';
import { faultOf } from '../../../server/contract/index.ts';
import type { Tone } from '../../ui/tone.ts';
import type { Outcome } from '../use-grading.ts';

interface Summary {
  passed: number;
  /** The tests that were meant to run: a run leaves out the hidden ones. */
  total: number;
  tone: Tone;
  title: string;
  text?: string;
}

export function summarise({ mode, verdict }: Outcome, t: TFunction): Summary {
  const { status, tests } = verdict;
  const counted = tests.filter(
    (test) => test.status !== 'skipped' && (mode === 'submit' || !test.hidden),
  );
  const passed = counted.filter((test) => test.status === 'passed').length;
  const count = { passed, total: counted.length };

  if (status === 'passed') {
    const text = mode === 'run' ? t('results.nowSubmit') : undefined;
    return { ...count, tone: 'success', title: t(`results.passed.${mode}`), text };
  }
  const title =
    status === 'failed'
      ? t('results.failed', { count: passed, total: count.total })
      : t(`results.statuses.${status}`);
  const fault = faultOf(verdict);
  if (fault === 'exercise' || fault === 'platform') {
    return { ...count, tone: 'warning', title, text: t(`results.faults.${fault}`) };
  }
  const failed = counted.filter((test) => test.status !== 'passed');
  const isHiddenOnly = failed.length > 0 && failed.every((test) => test.hidden);
  return {
    ...count,
    tone: 'danger',
    title,
    text: isHiddenOnly ? t('results.hiddenOnly') : undefined,
  };
}

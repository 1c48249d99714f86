import { History, Lightbulb, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocalise } from '../../locales/language.ts';
import { Markdown } from '../../ui/markdown.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Outcome } from '../use-grading.ts';
import { Diagnostics } from './diagnostics.tsx';
import type { GoTo } from './line-link.tsx';
import styles from './results.module.css';
import { summarise } from './summarise.ts';

interface Props {
  outcome: Outcome;
  isStale?: boolean;
  onGoTo: GoTo;
}

export function VerdictNotice({ outcome, isStale, onGoTo }: Props): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const { tone, title, text } = summarise(outcome, t);
  const { advice, partialAdvice, receipt } = outcome;
  const { status, diagnostics } = outcome.verdict;
  // A failure stays up, for the learner is reading it as they type.
  if (isStale && status === 'passed' && !receipt) {
    return <Notice icon={<History />}>{t('results.stalePass')}</Notice>;
  }
  // For plain failures the counter says as much, and the room is better spent on the first one.
  const isNeeded = status !== 'failed' || !!text || diagnostics.length > 0;
  return (
    <>
      {receipt && (
        <Notice
          tone="accent"
          icon={<ReceiptText />}
          title={t('exams.received', { time: t('ui.time', { at: new Date(receipt.receivedAt) }) })}
        >
          {/* An id starts with the time, which a whole room may share. */}
          <p>{t('exams.receipt', { id: receipt.id.slice(-8) })}</p>
        </Notice>
      )}
      {isNeeded && !(isStale && status === 'passed') && (
        <Notice tone={tone} title={title}>
          {text && <p>{text}</p>}
          <Diagnostics diagnostics={diagnostics} onGoTo={onGoTo} />
        </Notice>
      )}
      {advice && (
        <Notice tone="warning" icon={<Lightbulb />}>
          <Markdown>{localise(advice)}</Markdown>
        </Notice>
      )}
      {partialAdvice && (
        <Notice
          tone="warning"
          icon={<Lightbulb />}
          title={t('results.partialAdvice', { count: partialAdvice.length })}
        >
          <div className={styles.advice}>
            {partialAdvice.map((text, index) => (
              <Markdown key={index}>{localise(text)}</Markdown>
            ))}
          </div>
        </Notice>
      )}
    </>
  );
}

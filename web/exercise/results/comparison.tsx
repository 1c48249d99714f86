import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './comparison.module.css';
import { markDifferences } from './mark-differences.ts';

export function Comparison({ expected, actual }: { expected: string; actual: string }): ReactNode {
  const { t } = useTranslation();
  const parts = useMemo(() => markDifferences(expected, actual), [expected, actual]);
  return (
    <div className={styles.comparison}>
      {(['expected', 'actual'] as const).map((side) => (
        <figure key={side} className={styles[side]}>
          <figcaption>{t(`results.${side}`)}</figcaption>
          <pre tabIndex={0}>
            {parts[side].map(({ text, differs }, index) =>
              differs ? <mark key={index}>{text}</mark> : text,
            )}
          </pre>
        </figure>
      ))}
    </div>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import styles from './charts.module.css';

export type Shade =
  'strong' | 'medium' | 'light' | 'passed' | 'tried' | 'failing' | 'mended' | 'track';

interface Bar {
  label: string;
  detail?: string;
  /** The figures in words. The drawing adds nothing to them for a screen reader. */
  text: string;
  /** Each starts from zero, and is drawn over those before it. */
  layers: { value: number; shade: Shade }[];
}

export function Bars({ bars, max }: { bars: Bar[]; max: number }): ReactNode {
  return (
    <ul className={styles.bars}>
      {bars.map(({ label, detail, text, layers }, index) => (
        <li key={index}>
          <span>
            {label} {detail && <small>· {detail}</small>}
          </span>
          <span className={styles.figure}>{text}</span>
          <span className={`${styles.bar} ${styles.track}`} aria-hidden>
            {layers.map(({ value, shade }, index) => (
              <span key={index} className={styles[shade]} style={shareOf(value, max)} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Columns({
  columns,
}: {
  columns: { label: string; value: number; text: string }[];
}): ReactNode {
  const max = Math.max(...columns.map(({ value }) => value));
  return (
    <dl className={styles.columns}>
      {columns.map(({ label, value, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {text}
            <span className={styles.strong} style={shareOf(value, max)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Key({ entries }: { entries: [Shade, string][] }): ReactNode {
  return (
    <ul className={styles.key} aria-hidden>
      {entries.map(([shade, label]) => (
        <li key={shade}>
          <span className={styles[shade]} />
          {label}
        </li>
      ))}
    </ul>
  );
}

function shareOf(value: number, max: number): CSSProperties {
  return { '--share': value / (max || 1) } as CSSProperties;
}

import type { ReactNode } from 'react';
import styles from './progress.module.css';

export function Progress(props: { label: string; value: number; max: number }): ReactNode {
  const { label, value, max } = props;
  return <progress className={styles.progress} aria-label={label} value={value} max={max || 1} />;
}

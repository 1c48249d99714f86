import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { toneClass, type Tone } from './tone.ts';

interface Props {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: Props): ReactNode {
  return <span className={`${styles.badge} ${toneClass(tone)}`}>{children}</span>;
}

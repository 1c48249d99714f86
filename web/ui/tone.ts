import styles from './tone.module.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

/** A class that sets `--tone` and `--tone-soft` for an element and all within it. */
export function toneClass(tone: Tone): string {
  return styles[tone] ?? '';
}

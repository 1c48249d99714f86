import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './score.module.css';

export function Score({ score, points }: { score: number | null; points: number }): ReactNode {
  const { language } = useTranslation().i18n;
  return (
    <span className={styles.score}>
      <strong>{score?.toLocaleString(language) ?? '–'}</strong> / {points.toLocaleString(language)}
    </span>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './results.module.css';

export type GoTo = (line: number, column?: number) => void;

interface Props {
  line?: number;
  column?: number;
  onGoTo: GoTo;
}

/** Puts the editor's cursor on a line of the learner's. */
export function LineLink({ line, column, onGoTo }: Props): ReactNode {
  const { t } = useTranslation();
  if (!line) return null;
  return (
    <button type="button" className={styles.line} onClick={() => onGoTo(line, column)}>
      {column ? t('results.lineAndColumn', { line, column }) : t('results.line', { line })}
    </button>
  );
}

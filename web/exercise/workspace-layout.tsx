import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panes, useHasRoomForPanes } from '../ui/panes.tsx';
import styles from './exercise.module.css';

type Props = Record<'statement' | 'code' | 'results', ReactNode>;

export function WorkspaceLayout({ statement, code, results }: Props): ReactNode {
  const { t } = useTranslation();
  const hasRoom = useHasRoomForPanes();
  return hasRoom ? (
    <div className={styles.split}>
      <Panes
        id="statement"
        label={t('exercise.resizeStatement')}
        orientation="horizontal"
        firstPercent={42}
      >
        {statement}
        <Panes
          id="editor"
          label={t('exercise.resizeEditor')}
          orientation="vertical"
          firstPercent={55}
        >
          {code}
          {results}
        </Panes>
      </Panes>
    </div>
  ) : (
    <div className={styles.stacked}>
      {statement}
      <div className={styles.stackedEditor}>{code}</div>
      {results}
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { CodeDiff } from '../../ui/code-diff.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Row } from '../../ui/page.tsx';
import styles from '../studio.module.css';
import type { OutlineSaver } from './use-save-outline.ts';
import type { Unsaved } from './use-unsaved.ts';

interface Props {
  unsaved: Pick<Unsaved<never>, 'isEdited' | 'conflicts' | 'discard'>;
  saver: OutlineSaver;
  /** More buttons. */
  children?: ReactNode;
}

/** The foot of a form on a course's texts. */
export function SaveRow({ unsaved, saver, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { isEdited, conflicts, discard } = unsaved;
  const [isDiscarding, setIsDiscarding] = useState(false);
  return (
    <>
      {conflicts.length > 0 && (
        <Notice tone="warning" role="alert">
          {t('studio.overtaken')}
        </Notice>
      )}
      {conflicts.map(({ field, theirs, mine }) => (
        <CodeDiff
          key={field}
          language="text"
          before={{ label: t('studio.theirs'), code: theirs }}
          after={{ label: t('studio.mine'), code: mine }}
        />
      ))}
      <Row>
        <Button type="submit" variant="primary" isPending={saver.isPending}>
          {t('ui.save')}
        </Button>
        {isEdited && (
          <Button onPress={() => setIsDiscarding(true)}>{t('studio.discardChanges')}</Button>
        )}
        {children}
        <span role="status" className={styles.muted}>
          {isEdited ? t('studio.keptUntilSaved') : saver.isSuccess && t('ui.saved')}
        </span>
      </Row>
      {isDiscarding && (
        <Confirm
          danger
          title={t('studio.discardChanges')}
          action={t('studio.discard')}
          onConfirm={discard}
          onClose={() => setIsDiscarding(false)}
        >
          <p>{t('studio.noUndo')}</p>
        </Confirm>
      )}
    </>
  );
}

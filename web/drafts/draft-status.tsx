import { CloudAlert, CloudCheck, CloudOff, CloudUpload, HardDrive } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './drafts.module.css';
import type { EditorDraft } from './use-draft.ts';

const ICONS = {
  saved: CloudCheck,
  saving: CloudUpload,
  visitor: HardDrive,
  offline: CloudOff,
  'disk-full': CloudAlert,
  'signed-out': CloudAlert,
  refused: CloudAlert,
};

/** Not a live region: it changes as the learner types. Trouble is announced by its notice. */
export function DraftStatus({ draft }: { draft: EditorDraft }): ReactNode {
  const { t } = useTranslation();
  if (draft.status === 'empty' || draft.isAtRisk) return null;
  const Icon = ICONS[draft.status];
  const text = t(`drafts.statuses.${draft.status}`);
  return (
    <span className={styles.status} title={text} data-draft={draft.status}>
      <Icon />
      <span>{text}</span>
    </span>
  );
}

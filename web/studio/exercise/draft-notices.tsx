import { use, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError, needsSignIn } from '../../api/errors.ts';
import { AskSignIn } from '../../ui/ask-sign-in.ts';
import { Button } from '../../ui/button.tsx';
import { CodeDiff } from '../../ui/code-diff.tsx';
import { languageOf } from '../../ui/code.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import styles from './exercise.module.css';
import type { OpenDraft } from './use-studio-draft.ts';

export function DraftNotices({ draft }: { draft: OpenDraft }): ReactNode {
  const { t } = useTranslation();
  const askSignIn = use(AskSignIn);
  const [isComparing, setIsComparing] = useState(false);
  const { saved, error, conflicts, isAtRisk, autosave } = draft;
  const [conflict] = conflicts;
  const sync = (): void => void autosave.sync();

  function choice(path: string, keep: 'mine' | 'theirs'): ReactNode {
    const choose = (): void => {
      autosave.resolve(path, keep);
      setIsComparing(conflicts.length > 1);
    };
    return <Button onPress={choose}>{t(`studio.keep.${keep}`)}</Button>;
  }

  return (
    <div className={styles.notices}>
      {error && (
        <Notice
          tone="warning"
          role="alert"
          action={
            <Button onPress={() => (needsSignIn(error) ? askSignIn(sync) : sync())}>
              {t(needsSignIn(error) ? 'accounts.signIn' : 'ui.retry')}
            </Button>
          }
        >
          {describeError(error, t)} {t(isAtRisk ? 'drafts.atRisk' : 'studio.keptHere')}
        </Notice>
      )}
      {conflict && (
        <Notice
          tone="warning"
          role="alert"
          action={<Button onPress={() => setIsComparing(true)}>{t('studio.compare')}</Button>}
        >
          {t('studio.conflict', { path: conflict.path })}
        </Notice>
      )}
      {conflict && isComparing && (
        <Dialog wide title={conflict.path} onClose={() => setIsComparing(false)}>
          <CodeDiff
            language={languageOf(conflict.path)}
            before={{
              label: t('studio.theirs'),
              code: saved.files[conflict.path] ?? '',
              action: choice(conflict.path, 'theirs'),
            }}
            after={{
              label: t('studio.mine'),
              code: conflict.to ?? '',
              action: choice(conflict.path, 'mine'),
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

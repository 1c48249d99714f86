import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Class } from '../../../server/contract/index.ts';
import { useApiMutation } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import styles from '../classes.module.css';

export function JoinLink({
  schoolClass: { id, joinUrl, role },
}: {
  schoolClass: Class;
}): ReactNode {
  const { t } = useTranslation();
  const change = useApiMutation('changeClass', { refresh: ['getClass'] });
  const set = (joinLink: 'new' | 'off'): void =>
    change.mutate({ params: { class: id }, body: { joinLink } });
  return (
    <Card>
      <div className={styles.grow}>
        <TextField
          label={t('classes.joinLink')}
          value={joinUrl ?? t('classes.joinLinkOff')}
          isReadOnly
          onFocus={(event) => event.target.select()}
        />
        {joinUrl && <CopyButton text={joinUrl}>{t('ui.copyLink')}</CopyButton>}
        {role === 'owner' && <Button onPress={() => set('new')}>{t('classes.newLink')}</Button>}
        {role === 'owner' && joinUrl && (
          <Button onPress={() => set('off')}>{t('classes.turnOff')}</Button>
        )}
      </div>
      <p className={styles.muted}>{t('classes.joinLinkText')}</p>
      <ErrorNotice error={change.error} />
    </Card>
  );
}

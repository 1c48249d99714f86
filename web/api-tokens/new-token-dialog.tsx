import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '../../server/contract/index.ts';
import { useApiMutation } from '../api/hooks.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [days, setDays] = useState('90');
  const create = useApiMutation('createApiToken', { refresh: ['listApiTokens'] });
  const lifetimes = [
    ...[7, 30, 90, 365].map((days) => ({
      value: String(days),
      label: t('tokens.after', { days }),
    })),
    { value: '', label: t('tokens.never') },
  ];
  return (
    <Dialog title={t('tokens.new')} onClose={onClose}>
      {create.data ? (
        <CopyField
          label={t('tokens.token')}
          description={t('tokens.tokenHelp')}
          value={create.data.token}
          action={t('tokens.copy')}
        />
      ) : (
        <Form<'name'>
          error={create.error}
          onSubmit={({ name }) =>
            create.mutate({ body: { name, lifetimeDays: Number(days) || null } })
          }
        >
          <TextField
            name="name"
            label={t('tokens.name')}
            maxLength={MAX_NAME_LENGTH}
            isRequired
            autoFocus
          />
          <Select label={t('tokens.expiry')} options={lifetimes} value={days} onChange={setDays} />
          <Button type="submit" variant="primary" isPending={create.isPending}>
            {t('tokens.create')}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

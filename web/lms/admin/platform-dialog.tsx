import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Platform, PlatformFields } from '../../../server/contract/index.ts';
import { ApiError } from '../../api/errors.ts';
import { useApiMutation } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';

type Name = keyof PlatformFields;

const listIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export function PlatformDialog({
  platform,
  onClose,
}: {
  platform?: Platform;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const add = useApiMutation('addLmsPlatform', { refresh: ['getLmsSetup'] });
  const change = useApiMutation('changeLmsPlatform', { refresh: ['getLmsSetup'] });
  const { error, isPending } = platform ? change : add;
  const [hasNewIssuer, setHasNewIssuer] = useState(false);
  // Another admin may have changed the issuer since this page was loaded.
  const isAsked = error instanceof ApiError && error.code === 'issuer-in-use';

  function save({ sameLms, ...values }: Record<Name | 'sameLms', string>): void {
    const body = {
      ...values,
      deploymentIds: listIn(values.deploymentIds),
      serviceOrigins: listIn(values.serviceOrigins),
      audience: values.audience.trim() || null,
    };
    if (platform)
      change.mutate(
        { params: { platform: platform.id }, body: { ...body, sameLms: Boolean(sameLms) } },
        { onSuccess: onClose },
      );
    else add.mutate({ body }, { onSuccess: onClose });
  }

  const field = (name: Name): { name: Name; label: string; defaultValue: string } => ({
    name,
    label: t(`lms.fields.${name}`),
    defaultValue: [platform?.[name] ?? []].flat().join(', '),
  });
  const checkUrls = (text: string): string | null =>
    listIn(text).every((url) => /^https?:\/\//i.test(url) && URL.canParse(url))
      ? null
      : t('lms.fields.notUrl');
  return (
    <Dialog wide title={t(platform ? 'lms.platform.title' : 'lms.byHand.action')} onClose={onClose}>
      <Form error={error} onSubmit={save}>
        <TextField
          {...field('issuer')}
          description={t('lms.fields.issuerHelp')}
          maxLength={255}
          isRequired
          onChange={(issuer) => setHasNewIssuer(!!platform && issuer.trim() !== platform.issuer)}
        />
        {(hasNewIssuer || isAsked) && <Checkbox name="sameLms" label={t('lms.fields.sameLms')} />}
        <TextField {...field('clientId')} maxLength={255} isRequired />
        <TextField {...field('deploymentIds')} description={t('lms.fields.deploymentIdsHelp')} />
        {(['authUrl', 'tokenUrl', 'jwksUrl'] as const).map((name) => (
          <TextField key={name} {...field(name)} validate={checkUrls} isRequired />
        ))}
        <TextField
          {...field('serviceOrigins')}
          description={t('lms.fields.serviceOriginsHelp')}
          validate={checkUrls}
        />
        <TextField
          {...field('audience')}
          description={t('lms.fields.audienceHelp')}
          maxLength={255}
        />
        <Button type="submit" variant="primary" isPending={isPending}>
          {t('ui.save')}
        </Button>
      </Form>
    </Dialog>
  );
}

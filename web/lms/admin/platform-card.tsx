import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LmsSetup } from '../../../server/contract/index.ts';
import { useApiMutation } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Row } from '../../ui/page.tsx';
import { PlatformDialog } from './platform-dialog.tsx';

export function PlatformCard({ platform }: { platform: LmsSetup['platforms'][number] }): ReactNode {
  const { t } = useTranslation();
  const { id, issuer, clientId, deploymentIds, classCount } = platform;
  const [open, setOpen] = useState<'edit' | 'remove'>();
  const remove = useApiMutation('removeLmsPlatform', { refresh: ['getLmsSetup'] });
  const close = (): void => setOpen(undefined);
  return (
    <Card title={t('lms.platform.title')}>
      <Facts
        inRows
        facts={[
          [t('lms.fields.issuer'), issuer],
          [t('lms.fields.clientId'), clientId],
          [t('lms.fields.deploymentIds'), deploymentIds.join(', ') || t('lms.platform.any')],
          [t('classes.title'), classCount],
        ]}
      />
      <ErrorNotice error={remove.error} />
      <Row>
        <Button icon={<Pencil />} onPress={() => setOpen('edit')}>
          {t('lms.platform.edit')}
        </Button>
        <Button icon={<Trash2 />} isPending={remove.isPending} onPress={() => setOpen('remove')}>
          {t('lms.platform.remove')}
        </Button>
      </Row>
      {open === 'edit' && <PlatformDialog platform={platform} onClose={close} />}
      {open === 'remove' && (
        <Confirm
          danger
          title={t('lms.platform.question', { issuer })}
          action={t('lms.platform.remove')}
          onConfirm={() => remove.mutate({ params: { platform: id } })}
          onClose={close}
        >
          <p>{t('lms.platform.warning')}</p>
        </Confirm>
      )}
    </Card>
  );
}

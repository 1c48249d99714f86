import { KeyRound, Link2, Plus } from 'lucide-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LmsSetup } from '../../../server/contract/index.ts';
import { RequireRole } from '../../accounts/require-role.tsx';
import { apiQuery, useApiMutation } from '../../api/hooks.ts';
import { Async } from '../../ui/async.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Page, Row } from '../../ui/page.tsx';
import styles from '../lms.module.css';
import { PlatformCard } from './platform-card.tsx';
import { PlatformDialog } from './platform-dialog.tsx';

export default function LmsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <RequireRole least="admin">
      <Page
        width="text"
        title={t('lms.title')}
        description={t('lms.text')}
        trail={[{ label: t('shell.sections.admin'), to: '/admin' }]}
      >
        <Setup />
      </Page>
    </RequireRole>
  );
}

function Setup(): ReactNode {
  // The admin comes back from the LMS's tab, where a platform may have registered itself.
  const query = useQuery({ ...apiQuery('getLmsSetup', {}), refetchOnWindowFocus: true });
  return (
    <Async query={query}>
      {({ platforms, addresses, keyCreatedAt }) => (
        <>
          {platforms.map((platform) => (
            <PlatformCard key={platform.id} platform={platform} />
          ))}
          <ByUrl />
          <ByHand addresses={addresses} />
          {keyCreatedAt && <Key createdAt={keyCreatedAt} />}
        </>
      )}
    </Async>
  );
}

function ByUrl(): ReactNode {
  const { t } = useTranslation();
  const issue = useApiMutation('issueLmsRegistration');
  return (
    <Card title={t('lms.byUrl.title')}>
      <p className={styles.help}>{t('lms.byUrl.text')}</p>
      <ErrorNotice error={issue.error} />
      {issue.data ? (
        <CopyField
          label={t('lms.byUrl.label')}
          description={t('lms.byUrl.help', { date: new Date(issue.data.expiresAt) })}
          value={issue.data.url}
          action={t('ui.copyLink')}
        />
      ) : (
        <Row>
          <Button
            variant="primary"
            icon={<Link2 />}
            isPending={issue.isPending}
            onPress={() => issue.mutate({})}
          >
            {t('lms.byUrl.action')}
          </Button>
        </Row>
      )}
    </Card>
  );
}

function ByHand({ addresses }: Pick<LmsSetup, 'addresses'>): ReactNode {
  const { t } = useTranslation();
  const [isAdding, setIsAdding] = useState(false);
  const names = ['launch', 'login', 'keys', 'canvas'] as const;
  return (
    <Card title={t('lms.byHand.title')}>
      <p className={styles.help}>{t('lms.byHand.text')}</p>
      <Facts
        inRows
        facts={names.map((name) => [t(`lms.addresses.${name}`), <code>{addresses[name]}</code>])}
      />
      <Row>
        <Button icon={<Plus />} onPress={() => setIsAdding(true)}>
          {t('lms.byHand.action')}
        </Button>
      </Row>
      {isAdding && <PlatformDialog onClose={() => setIsAdding(false)} />}
    </Card>
  );
}

function Key({ createdAt }: { createdAt: string }): ReactNode {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);
  const rotate = useApiMutation('rotateLmsKey', { refresh: ['getLmsSetup'] });
  return (
    <Card title={t('lms.key.title')}>
      <p className={styles.help} role="status">
        {t('lms.key.text', { time: t('ui.time', { at: new Date(createdAt) }) })}
      </p>
      <ErrorNotice error={rotate.error} />
      <Row>
        <Button icon={<KeyRound />} isPending={rotate.isPending} onPress={() => setIsAsking(true)}>
          {t('lms.key.action')}
        </Button>
      </Row>
      {isAsking && (
        <Confirm
          title={t('lms.key.question')}
          action={t('lms.key.action')}
          onConfirm={() => rotate.mutate({})}
          onClose={() => setIsAsking(false)}
        >
          <p>{t('lms.key.warning')}</p>
        </Confirm>
      )}
    </Card>
  );
}

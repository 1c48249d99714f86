import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditEvent } from '../../server/contract/index.ts';
import { RequireRole } from '../accounts/require-role.tsx';
import { useApi } from '../api/hooks.ts';
import { Async } from '../ui/async.tsx';
import { Page } from '../ui/page.tsx';
import { Pager } from '../ui/pager.tsx';
import { type Column, Table } from '../ui/table.tsx';

export default function AuditPage(): ReactNode {
  const { t } = useTranslation();
  const trail = [{ label: t('shell.sections.admin'), to: '/admin' }];
  return (
    <RequireRole least="admin">
      <Page title={t('admin.audit.title')} description={t('admin.audit.text')} trail={trail}>
        <Events />
      </Page>
    </RequireRole>
  );
}

function Events(): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useState({ offset: 0, limit: 50 });
  const log = useApi('listAuditEvents', { query }, { keepPrevious: true });
  const columns: Column<AuditEvent>[] = [
    {
      header: t('admin.audit.when'),
      cell: ({ at }) => t('ui.time', { at: new Date(at) }),
    },
    { header: t('admin.audit.who'), cell: ({ actor }) => actor ?? t('admin.audit.commandLine') },
    { header: t('admin.audit.address'), cell: ({ address }) => address },
    { header: t('admin.audit.action'), cell: ({ action }) => <code>{action}</code> },
    {
      header: t('admin.audit.details'),
      cell: ({ details }) =>
        Object.entries(details)
          .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
          .join(', '),
    },
  ];
  return (
    <Async query={log}>
      {({ events, total }) => (
        <>
          <Table
            label={t('admin.audit.title')}
            columns={columns}
            rows={events}
            rowKey={({ id }) => id}
          />
          <Pager {...query} total={total} onChange={(offset) => setQuery({ ...query, offset })} />
        </>
      )}
    </Async>
  );
}

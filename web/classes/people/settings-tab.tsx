import { Archive, ArchiveRestore, UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Class, StaffRole } from '../../../server/contract/index.ts';
import { hasStatus } from '../../api/errors.ts';
import { useApi, useApiMutation } from '../../api/hooks.ts';
import { Async } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Card, Row } from '../../ui/page.tsx';
import { ClassForm } from '../class-form.tsx';
import styles from '../classes.module.css';

export function SettingsTab({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const { id, archived } = schoolClass;
  const params = { class: id };
  const change = useApiMutation('changeClass', { refresh: ['getClass'] });
  const archive = useApiMutation('changeClass', { refresh: ['getClass'] });
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Card title={t('classes.details')}>
          <ClassForm
            initial={schoolClass}
            action={t('ui.save')}
            request={change}
            onSubmit={(body) => change.mutate({ params, body })}
          />
        </Card>
        <Card title={t('classes.endOfTerm')}>
          <p className={styles.muted}>{t('classes.archiveText')}</p>
          <ErrorNotice error={archive.error} />
          <Row>
            <Button
              icon={archived ? <ArchiveRestore /> : <Archive />}
              isPending={archive.isPending}
              onPress={() => archive.mutate({ params, body: { archived: !archived } })}
            >
              {t(archived ? 'classes.restore' : 'classes.archive')}
            </Button>
          </Row>
        </Card>
      </div>
      <Staff classId={id} />
    </div>
  );
}

function Staff({ classId }: { classId: number }): ReactNode {
  const { t } = useTranslation();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<StaffRole>('assistant');
  const add = useApiMutation('setClassStaff', { refresh: ['listClassStaff', 'getClass'] });
  const remove = useApiMutation('removeClassStaff', { refresh: ['listClassStaff'] });
  const isUnknown = hasStatus(add.error, 404);
  const roles = (['assistant', 'owner'] as const).map((value) => ({
    value,
    label: t(`classes.roles.${value}`),
  }));
  return (
    <Card title={t('classes.staff')}>
      <p className={styles.muted}>{t('classes.staffText')}</p>
      <Async query={useApi('listClassStaff', { params: { class: classId } })}>
        {({ staff }) => (
          <ul className={styles.rows}>
            {staff.map(({ name, email, role }) => (
              <li key={email}>
                <div className={styles.name}>
                  {name}
                  <p className={styles.muted}>{email}</p>
                </div>
                <Badge>{t(`classes.roles.${role}`)}</Badge>
                <Button
                  variant="quiet"
                  icon={<UserMinus />}
                  aria-label={t('classes.remove', { name })}
                  onPress={() => remove.mutate({ params: { class: classId, email } })}
                />
              </li>
            ))}
          </ul>
        )}
      </Async>
      <ErrorNotice error={remove.error} />
      <Form
        error={isUnknown ? null : add.error}
        onSubmit={() =>
          add.mutate(
            { params: { class: classId, email }, body: { role } },
            { onSuccess: () => setEmail('') },
          )
        }
      >
        {isUnknown && (
          <Notice tone="danger" role="alert">
            {t('classes.unknownUser')}
          </Notice>
        )}
        <div className={styles.grow}>
          <TextField
            type="email"
            label={t('accounts.email')}
            value={email}
            onChange={setEmail}
            isRequired
          />
          <Select label={t('admin.role')} options={roles} value={role} onChange={setRole} />
          <Button type="submit" isPending={add.isPending}>
            {t('classes.addStaff')}
          </Button>
        </div>
      </Form>
    </Card>
  );
}

import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Me, routes } from '../../server/contract/index.ts';
import { useApiMutation } from '../api/hooks.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Page, Row } from '../ui/page.tsx';
import { TimeZoneSelect } from '../ui/time-zone-select.tsx';
import { NameField } from './account-fields.tsx';
import styles from './accounts.module.css';
import { DeleteAccount } from './delete-account.tsx';
import { RequireRole } from './require-role.tsx';
import { useMe } from './use-me.ts';

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation();
  const me = useMe().data;
  return (
    <RequireRole least="learner">
      {me && (
        <Page width="text" title={t('accountSettings.title')} description={me.email}>
          <Card title={t('accountSettings.profile')}>
            <Preferences me={me} />
          </Card>
          <Card title={t('accountSettings.export')}>
            <p className={styles.help}>{t('accountSettings.exportText')}</p>
            <Row>
              <ButtonLink
                to={routes.exportAccount.path}
                reloadDocument
                download
                icon={<Download />}
              >
                {t('accountSettings.download')}
              </ButtonLink>
            </Row>
          </Card>
          <DeleteAccount me={me} />
        </Page>
      )}
    </RequireRole>
  );
}

function Preferences({ me }: { me: Me }): ReactNode {
  const { t } = useTranslation();
  const change = useApiMutation('changeAccount', { refresh: ['getMe'] });
  const [timeZone, setTimeZone] = useState(me.timeZone ?? 'UTC');
  const [onLeaderboards, setOnLeaderboards] = useState(me.onLeaderboards);
  return (
    <div onChange={() => change.reset()}>
      <Form
        error={change.error}
        onSubmit={({ name }: { name: string }) =>
          change.mutate({ body: { name, timeZone, onLeaderboards } })
        }
      >
        <NameField initial={me.name} />
        <div className={styles.explained}>
          <TimeZoneSelect
            label={t('accountSettings.timeZone')}
            value={timeZone}
            onChange={setTimeZone}
          />
          <p>{t('accountSettings.timeZoneHelp')}</p>
        </div>
        <div className={styles.explained}>
          <Checkbox
            label={t('accountSettings.ranked')}
            checked={onLeaderboards}
            onChange={setOnLeaderboards}
          />
          <p>{t(me.role === 'learner' ? 'accountSettings.rankedHelp' : 'leaderboard.staff')}</p>
        </div>
        <Row>
          <Button type="submit" variant="primary" isPending={change.isPending}>
            {t('ui.save')}
          </Button>
          <span role="status" className={styles.help}>
            {change.isSuccess && t('ui.saved')}
          </span>
        </Row>
      </Form>
    </div>
  );
}

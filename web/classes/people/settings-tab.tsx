import { Archive, ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Class } from '../../../server/contract/index.ts';
import { useApiMutation } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Row } from '../../ui/page.tsx';
import { ClassForm } from '../class-form.tsx';
import styles from '../classes.module.css';
import { CopyClass } from '../copy-class.tsx';
import { DeleteClass } from '../delete-class.tsx';
import { ArchiveDialog } from './archive-dialog.tsx';
import { LeaderboardSwitch } from './leaderboard-switch.tsx';
import { Staff } from './staff.tsx';

export function SettingsTab({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const { id, archived } = schoolClass;
  const params = { class: id };
  const change = useApiMutation('changeClass', { refresh: ['getClass'] });
  const archive = useApiMutation('changeClass', { refresh: ['getClass'] });
  const setArchived = (archived: boolean): void => archive.mutate({ params, body: { archived } });
  const [isAsking, setIsAsking] = useState(false);
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Card title={t('classes.details')}>
          <ClassForm
            initial={schoolClass}
            action={t('ui.save')}
            request={change}
            onSubmit={({ changes, markSaved }) =>
              change.mutate({ params, body: changes }, { onSuccess: markSaved })
            }
          />
        </Card>
        <LeaderboardSwitch schoolClass={schoolClass} />
        <Card title={t('classes.endOfTerm')}>
          <p className={styles.muted}>{t('classes.archiveText')}</p>
          <ErrorNotice error={archive.error} />
          <Row>
            <Button
              icon={archived ? <ArchiveRestore /> : <Archive />}
              isPending={archive.isPending}
              onPress={() => (archived ? setArchived(false) : setIsAsking(true))}
            >
              {t(archived ? 'classes.restore' : 'classes.archive')}
            </Button>
            <CopyClass schoolClass={schoolClass} />
          </Row>
          {isAsking && (
            <ArchiveDialog
              schoolClass={schoolClass}
              onConfirm={() => setArchived(true)}
              onClose={() => setIsAsking(false)}
            />
          )}
        </Card>
        <DeleteClass schoolClass={schoolClass} />
      </div>
      <Staff classId={id} />
    </div>
  );
}

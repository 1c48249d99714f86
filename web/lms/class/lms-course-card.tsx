import { RefreshCw, Unlink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useQueryClient } from '@tanstack/react-query';
import type { Class } from '../../../server/contract/index.ts';
import { latestError, useApiMutation } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Card, Row } from '../../ui/page.tsx';
import { useLmsCourse } from './use-lms-course.ts';

/** Draws nothing for a class that has no course in an LMS. */
export function LmsCourseCard({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const params = { class: schoolClass.id };
  const course = useLmsCourse(schoolClass.id);
  const sync = useApiMutation('syncClassLms', { refresh: ['getClassLms'] });
  const unlink = useApiMutation('unlinkClassLms', { refresh: ['getClassLms'] });
  const [isAsking, setIsAsking] = useState(false);
  const client = useQueryClient();
  const syncedAt = course?.syncedAt;
  // The lists on this page may be older than the roster.
  useEffect(() => {
    if (syncedAt)
      void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'getMe' });
  }, [client, syncedAt]);
  if (!course) return null;

  const { title, issuer, hasRoster, isSyncing, syncError } = course;
  const read = syncedAt ? t('ui.time', { at: new Date(syncedAt) }) : t('lms.course.never');
  return (
    <Card title={t('lms.course.title')}>
      <Facts
        inRows
        facts={[
          [t('lms.course.course'), `${title} (${issuer})`],
          [t('lms.course.read'), hasRoster ? read : t('lms.course.noRoster')],
        ]}
      />
      {syncError && <Notice tone="warning">{t('lms.retrying', { error: syncError })}</Notice>}
      <ErrorNotice error={latestError(sync, unlink)} />
      <Row>
        {hasRoster && !schoolClass.archived && (
          <Button
            icon={<RefreshCw />}
            isPending={sync.isPending || (isSyncing && !syncError)}
            onPress={() => sync.mutate({ params })}
          >
            {t('lms.course.sync')}
          </Button>
        )}
        {schoolClass.role === 'owner' && (
          <Button icon={<Unlink />} isPending={unlink.isPending} onPress={() => setIsAsking(true)}>
            {t('lms.course.unlink')}
          </Button>
        )}
      </Row>
      {isAsking && (
        <Confirm
          danger
          title={t('lms.course.question', { title })}
          action={t('lms.course.unlink')}
          onConfirm={() => unlink.mutate({ params })}
          onClose={() => setIsAsking(false)}
        >
          <p>{t('lms.course.warning')}</p>
        </Confirm>
      )}
    </Card>
  );
}

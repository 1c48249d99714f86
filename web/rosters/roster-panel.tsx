import { Download, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Class } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { useLmsCourse } from '../lms/class/use-lms-course.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Card, Row } from '../ui/page.tsx';
import { MailLinks } from './mail-links.tsx';
import { PreviewDialog } from './preview-dialog.tsx';
import styles from './rosters.module.css';
import { useDownload } from './use-download.ts';

export function RosterPanel({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const members = useApi('listClassMembers', { params: { class: schoolClass.id } }).data?.members;
  const waiting = members?.filter(({ account }) => account === 'unclaimed').length ?? 0;
  const course = useLmsCourse(schoolClass.id);
  const isOwner = schoolClass.role === 'owner';
  if (!isOwner && waiting === 0) return null;
  return (
    <Card title={t('rosters.title')}>
      {isOwner && <Import classId={schoolClass.id} />}
      {waiting > 0 && course === null && <Links schoolClass={schoolClass} count={waiting} />}
      {waiting > 0 && course && (
        <p className={styles.muted}>
          <strong>{t('rosters.links.waitingInLms', { count: waiting })}</strong>{' '}
          {t('rosters.links.helpInLms')}
        </p>
      )}
    </Card>
  );
}

function Import({ classId }: { classId: number }): ReactNode {
  const { t } = useTranslation();
  const [file, setFile] = useState<File>();
  const [count, setCount] = useState<number>();
  const close = (imported?: number): void => {
    setFile(undefined);
    setCount(imported);
  };
  return (
    <>
      <p className={styles.muted}>{t('rosters.text')}</p>
      <Row>
        <FileTrigger
          acceptedFileTypes={['.csv', '.tsv', '.txt', '.xlsx']}
          onSelect={(files) => setFile(files?.[0])}
        >
          <Button icon={<Upload />}>{t('rosters.choose')}</Button>
        </FileTrigger>
      </Row>
      {count !== undefined && (
        <Notice tone="success" role="alert">
          {t('rosters.imported', { count })}
        </Notice>
      )}
      {file && <PreviewDialog classId={classId} file={file} onClose={close} />}
    </>
  );
}

function Links({ schoolClass, count }: { schoolClass: Class; count: number }): ReactNode {
  const { t } = useTranslation();
  const [isConfirming, setIsConfirming] = useState(false);
  const links = useDownload('issueClaimLinks', `${schoolClass.name} - links`);
  const issue = (reissue: boolean): void =>
    links.mutate({ params: { class: schoolClass.id }, body: { reissue } });
  return (
    <>
      <p className={styles.muted}>
        <strong>{t('rosters.links.waiting', { count })}</strong> {t('rosters.links.help')}
      </p>
      <MailLinks classId={schoolClass.id} />
      <Row>
        <Button icon={<Download />} isPending={links.isPending} onPress={() => issue(false)}>
          {t('rosters.links.download')}
        </Button>
        <Button onPress={() => setIsConfirming(true)}>{t('rosters.links.reissueAll')}</Button>
      </Row>
      <ErrorNotice error={links.error} />
      {isConfirming && (
        <Confirm
          danger
          title={t('rosters.links.reissueAll')}
          action={t('rosters.links.reissue')}
          onConfirm={() => issue(true)}
          onClose={() => setIsConfirming(false)}
        >
          <p>{t('rosters.links.reissueAllText')}</p>
        </Confirm>
      )}
    </>
  );
}

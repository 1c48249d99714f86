import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Class, Unfinished } from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { few } from '../../rosters/few.ts';
import { Async } from '../../ui/async.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';

interface Props {
  schoolClass: Class;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before a class is archived, and says what that would cut short. */
export function ArchiveDialog({ schoolClass: { id, name }, ...handlers }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Confirm
      title={t('classes.archiveQuestion', { name })}
      action={t('classes.archiveAction')}
      {...handlers}
    >
      <p>{t('classes.archiveText')}</p>
      <Async query={useApi('previewArchiving', { params: { class: id } })}>
        {({ unfinished }) => unfinished.map((one) => <Warning key={one.id} {...one} />)}
      </Async>
    </Confirm>
  );
}

function Warning({ title, openCount, sitting, isWithheld }: Unfinished): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice tone="warning" role="alert">
      {openCount > 0 && <p>{t('exams.stillOpen', { title, count: openCount })}</p>}
      {sitting.length > 0 && (
        <p>
          <strong>{t('exams.stillSitting', { names: few(sitting) })}</strong>{' '}
          {t('exams.archivedSitting')}
        </p>
      )}
      {isWithheld && <p>{t('exams.archivedWithheld', { title })}</p>}
    </Notice>
  );
}

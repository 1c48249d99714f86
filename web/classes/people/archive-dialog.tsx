import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Assignment, type Class, withholdsResults } from '../../../server/contract/index.ts';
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
      <Async query={useApi('listAssignments', { params: { class: id } })}>
        {({ assignments }) =>
          assignments.map((one) => <Unfinished key={one.id} classId={id} assignment={one} />)
        }
      </Async>
    </Confirm>
  );
}

function Unfinished({
  classId,
  assignment,
}: {
  classId: number;
  assignment: Assignment;
}): ReactNode {
  const { t } = useTranslation();
  const { id, title } = assignment;
  return (
    <Async query={useApi('listSittings', { params: { class: classId, assignment: id } })}>
      {({ learners }) => {
        const open = learners.filter(({ state }) => state === 'open');
        const sitting = open.filter(({ sitting }) => sitting);
        const isWithheld =
          withholdsResults(assignment) && learners.some(({ state }) => state !== 'upcoming');
        if (open.length === 0 && !isWithheld) return null;
        return (
          <Notice tone="warning" role="alert">
            {open.length > 0 && <p>{t('exams.stillOpen', { title, count: open.length })}</p>}
            {sitting.length > 0 && (
              <p>
                <strong>
                  {t('exams.stillSitting', {
                    names: few(sitting.map(({ member }) => member.name)),
                  })}
                </strong>{' '}
                {t('exams.archivedSitting')}
              </p>
            )}
            {isWithheld && <p>{t('exams.archivedWithheld', { title })}</p>}
          </Notice>
        );
      }}
    </Async>
  );
}

import { Merge, UserMinus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { searchMembers, type Class, type ClassMember } from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { LmsCourseCard } from '../../lms/class/lms-course-card.tsx';
import { useLmsCourse } from '../../lms/class/use-lms-course.ts';
import { ReissueButton } from '../../rosters/reissue-button.tsx';
import { RosterPanel } from '../../rosters/roster-panel.tsx';
import { Async, Empty } from '../../ui/async.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Pager } from '../../ui/pager.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import styles from '../classes.module.css';
import { TimeFactorButton } from '../exams/time-factor-button.tsx';
import { useMarksMutation } from '../mark-changes/use-marks-mutation.tsx';
import { JoinLink } from './join-link.tsx';
import { MEMBER_LISTS } from './member-lists.ts';
import { MergeDialog } from './merge-dialog.tsx';
import { RemovedLearners } from './removed-learners.tsx';
import { Twins } from './twins.tsx';

const PAGE_SIZE = 50;
const ACCOUNT_TONES = { joined: 'success', unclaimed: 'warning', deleted: 'neutral' } as const;

export function LearnersTab({ schoolClass }: { schoolClass: Class }): ReactNode {
  const { t } = useTranslation();
  const course = useLmsCourse(schoolClass.id);
  return (
    <>
      <LmsCourseCard schoolClass={schoolClass} />
      {!schoolClass.archived && <JoinLink schoolClass={schoolClass} />}
      {!schoolClass.archived && <RosterPanel schoolClass={schoolClass} />}
      <Twins schoolClass={schoolClass} />
      <Async query={useApi('listClassMembers', { params: { class: schoolClass.id } })}>
        {({ members }) =>
          members.length === 0 ? (
            <Empty
              icon={<Users />}
              title={t('classes.noLearners')}
              text={t(course ? 'classes.noLearnersInLms' : 'classes.noLearnersText')}
            />
          ) : (
            <MemberTable schoolClass={schoolClass} members={members} />
          )
        }
      </Async>
      <RemovedLearners schoolClass={schoolClass} />
    </>
  );
}

function MemberTable({
  schoolClass,
  members,
}: {
  schoolClass: Class;
  members: ClassMember[];
}): ReactNode {
  const { t } = useTranslation();
  const [{ search, ...view }, setView] = useState({ search: '', offset: 0 });
  const [leaver, setLeaver] = useState<ClassMember>();
  const [merging, setMerging] = useState<ClassMember>();
  const remove = useMarksMutation('removeClassMember', { refresh: MEMBER_LISTS });
  const found = searchMembers(members, search);
  // The last page may have lost its only row.
  const offset = view.offset < found.length ? view.offset : Math.max(0, view.offset - PAGE_SIZE);

  const columns: Column<ClassMember>[] = [
    { header: t('gradebook.learner'), cell: ({ name }) => name },
    { header: t('accounts.email'), cell: ({ email }) => email },
    {
      header: t('classes.account'),
      narrow: true,
      cell: ({ account }) => (
        <Badge tone={ACCOUNT_TONES[account]}>{t(`classes.accounts.${account}`)}</Badge>
      ),
    },
    {
      header: t('exams.extraTime'),
      narrow: true,
      align: 'end',
      cell: (member) => <TimeFactorButton classId={schoolClass.id} member={member} />,
    },
    {
      header: t('rosters.links.one'),
      narrow: true,
      align: 'end',
      cell: (member) => <ReissueButton schoolClass={schoolClass} member={member} />,
    },
  ];
  if (schoolClass.role === 'owner') {
    columns.push({
      header: t('ui.actions'),
      narrow: true,
      align: 'end',
      cell: (member) => (
        <>
          <Button
            variant="quiet"
            icon={<Merge />}
            aria-label={t('rosters.members.merge.of', { name: member.name })}
            onPress={() => setMerging(member)}
          />
          <Button
            variant="quiet"
            icon={<UserMinus />}
            aria-label={t('classes.remove', { name: member.name })}
            onPress={() => setLeaver(member)}
          />
        </>
      ),
    });
  }
  return (
    <>
      <div className={styles.toolbar}>
        <TextField
          type="search"
          label={t('classes.search')}
          value={search}
          onChange={(search) => setView({ search, offset: 0 })}
        />
      </div>
      <ErrorNotice error={remove.error} />
      {found.length === 0 ? (
        <Empty title={t('classes.noMatch')} />
      ) : (
        <Table
          label={t('classes.tabs.learners')}
          columns={columns}
          rows={found.slice(offset, offset + PAGE_SIZE)}
          rowKey={({ id }) => id}
        />
      )}
      <Pager
        offset={offset}
        limit={PAGE_SIZE}
        total={found.length}
        onChange={(offset) => setView({ search, offset })}
      />
      {merging && (
        <MergeDialog
          classId={schoolClass.id}
          member={merging}
          onClose={() => setMerging(undefined)}
        />
      )}
      {remove.confirmation}
      {leaver && (
        <Confirm
          danger
          title={t('classes.remove', { name: leaver.name })}
          action={t('classes.removeAction')}
          onConfirm={() => remove.mutate({ params: { class: schoolClass.id, member: leaver.id } })}
          onClose={() => setLeaver(undefined)}
        >
          <p>{t('classes.removeText')}</p>
        </Confirm>
      )}
    </>
  );
}

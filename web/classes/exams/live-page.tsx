import { useQuery } from '@tanstack/react-query';
import { ClockPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Assignment, Class, ClassMember } from '../../../server/contract/index.ts';
import { apiQuery, useApi } from '../../api/hooks.ts';
import { Async, NotFound } from '../../ui/async.tsx';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { RuleFacts } from '../rule-facts.tsx';
import { classPath } from '../paths.ts';
import { WithClass } from '../with-class.tsx';
import { MinutesDialog } from './minutes-dialog.tsx';
import { SittingsTable } from './sittings-table.tsx';

const ASK_MS = 5000;

export default function LivePage(): ReactNode {
  return (
    <WithClass>
      {(schoolClass) =>
        schoolClass.role === 'learner' ? <NotFound /> : <LoadAssignment schoolClass={schoolClass} />
      }
    </WithClass>
  );
}

function LoadAssignment({ schoolClass }: { schoolClass: Class }): ReactNode {
  const wanted = useParams().assignment;
  return (
    <Async query={useApi('listAssignments', { params: { class: schoolClass.id } })}>
      {({ assignments }) => {
        const assignment = assignments.find(({ id }) => String(id) === wanted);
        return assignment ? (
          <LiveView schoolClass={schoolClass} assignment={assignment} />
        ) : (
          <NotFound />
        );
      }}
    </Async>
  );
}

function LiveView({
  schoolClass,
  assignment,
}: {
  schoolClass: Class;
  assignment: Assignment;
}): ReactNode {
  const { t } = useTranslation();
  const { id, name, timeZone } = schoolClass;
  const params = { class: id, assignment: assignment.id };
  const query = useQuery({ ...apiQuery('listSittings', { params }), refetchInterval: ASK_MS });
  const [adding, setAdding] = useState<{ member?: ClassMember }>();
  return (
    <Page
      title={`${assignment.title} · ${t('exams.live.title')}`}
      trail={[
        { label: t('classes.title'), to: '/classes' },
        { label: name, to: classPath(id) },
      ]}
      actions={
        <Button icon={<ClockPlus />} onPress={() => setAdding({})}>
          {t('exams.add.forAll')}
        </Button>
      }
    >
      <RuleFacts rules={assignment} timeZone={timeZone} showOpening />
      {query.data && <ErrorNotice error={query.error} />}
      <Async query={query}>
        {({ learners }) => (
          <SittingsTable
            learners={learners}
            answeredAtMs={query.dataUpdatedAt}
            timeZone={timeZone}
            onAdd={(member) => setAdding({ member })}
          />
        )}
      </Async>
      {adding && <MinutesDialog params={params} {...adding} onClose={() => setAdding(undefined)} />}
    </Page>
  );
}

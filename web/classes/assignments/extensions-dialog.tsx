import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assignment, Class, Extension, Extensions } from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Async } from '../../ui/async.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import shared from '../classes.module.css';
import { useMarksMutation } from '../mark-changes/use-marks-mutation.tsx';
import { numberOf } from '../numbers.ts';
import { endOfMinute, Time } from '../time.tsx';
import { AfterClosingChoice } from './after-closing-choice.tsx';
import styles from './assignments.module.css';
import { MemberPicker } from './member-picker.tsx';

interface Props {
  schoolClass: Class;
  assignment: Assignment;
}

interface Grant {
  members: number[];
  opensAt: string;
  deadline: string;
  extraAttempts: string;
  neverReduce: boolean;
  countWorkAfterClosing?: boolean;
}

const NO_GRANT: Grant = {
  members: [],
  opensAt: '',
  deadline: '',
  extraAttempts: '',
  neverReduce: true,
};

export function ExtensionsDialog({
  onClose,
  ...props
}: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { title } = props.assignment;
  return (
    <Dialog wide title={t('assignments.extensionsOf', { title })} onClose={onClose}>
      <Async query={useApi('listExtensions', { params: paramsOf(props) })}>
        {(granted) => (
          <div className={styles.split}>
            <GrantForm {...props} {...granted} />
            <ExtensionList {...props} {...granted} />
          </div>
        )}
      </Async>
    </Dialog>
  );
}

/** It sends only what was typed, so the rest of each learner's extension stays. */
function GrantForm({ extensions, afterClosing, ...props }: Props & Extensions): ReactNode {
  const { t } = useTranslation();
  const { schoolClass, assignment } = props;
  const learners = useApi('listClassMembers', { params: { class: schoolClass.id } });
  const change = useMarksMutation('changeExtensions', { refresh: ['listExtensions'] });
  const [grant, setGrant] = useState(NO_GRANT);
  const edit = (fields: Partial<Grant>): void => setGrant({ ...grant, ...fields });

  const extensionOf = new Map(extensions.map((extension) => [extension.member.id, extension]));
  const lateCountOf = new Map(afterClosing.map(({ member, count }) => [member, count]));
  const lateCount = grant.members.reduce((sum, id) => sum + (lateCountOf.get(id) ?? 0), 0);
  const terms = {
    opensAt: grant.opensAt || undefined,
    deadline: grant.deadline ? endOfMinute(grant.deadline) : undefined,
    extraAttempts: numberOf(grant.extraAttempts) ?? undefined,
    countWorkAfterClosing: lateCount > 0 ? grant.countWorkAfterClosing : undefined,
  };
  const isBlank = Object.values(terms).every((value) => value === undefined);
  const save = (): void =>
    change.mutate(
      { params: paramsOf(props), body: { ...grant, ...terms } },
      { onSuccess: () => setGrant(NO_GRANT) },
    );

  return (
    <Form error={change.error} onSubmit={save}>
      <Async query={learners}>
        {({ members }) => (
          <MemberPicker
            all={members}
            chosen={grant.members}
            onChange={(members) => edit({ members })}
            describe={(id) => (
              <Terms {...props} extension={extensionOf.get(id)} lateCount={lateCountOf.get(id)} />
            )}
          />
        )}
      </Async>
      <TextField
        type="datetime-local"
        label={t('exams.newOpening', { timeZone: schoolClass.timeZone })}
        value={grant.opensAt}
        onChange={(opensAt) => edit({ opensAt })}
      />
      <div className={shared.grow}>
        <TextField
          type="datetime-local"
          label={t('assignments.newDeadline', { timeZone: schoolClass.timeZone })}
          value={grant.deadline}
          onChange={(deadline) => edit({ deadline })}
          isRequired={isBlank}
        />
        {assignment.attemptLimit !== null && (
          <TextField
            inputMode="numeric"
            validate={(text) => /^\d{0,3}$/.test(text) || t('gradebook.range', { max: 999 })}
            label={t('assignments.extraAttempts')}
            value={grant.extraAttempts}
            onChange={(extraAttempts) => edit({ extraAttempts })}
          />
        )}
      </div>
      <p className={shared.muted}>{t('assignments.grantHelp')}</p>
      {grant.members.some((id) => extensionOf.has(id)) && (
        <Checkbox
          label={t('assignments.neverReduce')}
          checked={grant.neverReduce}
          onChange={(neverReduce) => edit({ neverReduce })}
        />
      )}
      <AfterClosingChoice
        count={lateCount}
        isRequired={Boolean(grant.deadline)}
        counts={grant.countWorkAfterClosing}
        onChange={(countWorkAfterClosing) => edit({ countWorkAfterClosing })}
      />
      <Button
        type="submit"
        variant="primary"
        isDisabled={grant.members.length === 0}
        isPending={change.isPending}
      >
        {t('assignments.grant', { count: grant.members.length })}
      </Button>
      {change.confirmation}
    </Form>
  );
}

function ExtensionList({ extensions, ...props }: Props & Extensions): ReactNode {
  const { t } = useTranslation();
  const end = useMarksMutation('setExtensions', { refresh: ['listExtensions'] });
  return (
    <div className={shared.stack}>
      <h3 aria-live="polite">{t('assignments.extensionCount', { count: extensions.length })}</h3>
      <ErrorNotice error={end.error} />
      <ul className={shared.rows}>
        {extensions.map((extension) => {
          const { id, name } = extension.member;
          return (
            <li key={id}>
              <div className={shared.name}>
                {name}
                <p className={shared.muted}>
                  <Terms {...props} extension={extension} />
                </p>
              </div>
              <Button
                variant="quiet"
                icon={<X />}
                aria-label={t('assignments.revoke', { name })}
                onPress={() => end.mutate({ params: paramsOf(props), body: { members: [id] } })}
              />
            </li>
          );
        })}
      </ul>
      {end.confirmation}
    </div>
  );
}

function Terms({
  schoolClass,
  assignment,
  extension,
  lateCount,
}: Props & { extension?: Extension; lateCount?: number }): ReactNode {
  const { t } = useTranslation();
  const { opensAt, deadline, extraAttempts, extraMinutes } = extension ?? {};
  const due = deadline && deadline > assignment.deadline ? deadline : assignment.deadline;
  return (
    <>
      {opensAt && (
        <>
          <Time time={opensAt} timeZone={schoolClass.timeZone} /> –{' '}
        </>
      )}
      <Time time={due} timeZone={schoolClass.timeZone} />
      {!!extraMinutes && ` · +${t('exams.minutes', { count: extraMinutes })}`}
      {!!extraAttempts && ` · ${t('assignments.extraAttemptCount', { count: extraAttempts })}`}
      {!!lateCount && ` · ${t('assignments.afterClosing.count', { count: lateCount })}`}
    </>
  );
}

function paramsOf({ schoolClass, assignment }: Props): { class: number; assignment: number } {
  return { class: schoolClass.id, assignment: assignment.id };
}

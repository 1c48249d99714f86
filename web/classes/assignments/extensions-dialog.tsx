import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Assignment,
  type Class,
  type Extension,
  type Extensions,
  needsStart,
  type RouteName,
  type Sittings,
} from '../../../server/contract/index.ts';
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

/** `termsOf` has each learner's dates with any time factor, by member. */
type Loaded = Props & Extensions & { termsOf: Map<number, Sittings['learners'][number]> };

interface Grant {
  members: number[];
  opensAt: string;
  deadline: string;
  extraAttempts: string;
  neverReduce: boolean;
  countWorkAfterClosing?: boolean;
}

const REFRESH: RouteName[] = ['listExtensions', 'listSittings'];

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
  const params = paramsOf(props);
  const sittings = useApi('listSittings', { params });
  return (
    <Dialog wide title={t('assignments.extensionsOf', { title })} onClose={onClose}>
      <Async query={useApi('listExtensions', { params })}>
        {(granted) => (
          <Async query={sittings}>
            {({ learners }) => {
              const termsOf = new Map(learners.map((one) => [one.member.id, one]));
              return (
                <div className={styles.split}>
                  <GrantForm {...props} {...granted} termsOf={termsOf} />
                  <ExtensionList {...props} {...granted} termsOf={termsOf} />
                </div>
              );
            }}
          </Async>
        )}
      </Async>
    </Dialog>
  );
}

/** It sends only what was typed, so the rest of each learner's extension stays. */
function GrantForm({ extensions, afterClosing, ...props }: Loaded): ReactNode {
  const { t } = useTranslation();
  const { schoolClass, assignment } = props;
  const members = [...props.termsOf.values()].map(({ member }) => member);
  const change = useMarksMutation('changeExtensions', { refresh: REFRESH });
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
  const isLengthened =
    needsStart(assignment) &&
    grant.members.some((id) => (props.termsOf.get(id)?.member.timeFactor ?? 1) > 1);
  const isBlank = Object.values(terms).every((value) => value === undefined);
  const save = (): void =>
    change.mutate(
      { params: paramsOf(props), body: { ...grant, ...terms } },
      { onSuccess: () => setGrant(NO_GRANT) },
    );

  return (
    <Form error={change.error} onSubmit={save}>
      <MemberPicker
        all={members}
        chosen={grant.members}
        onChange={(members) => edit({ members })}
        describe={(id) => (
          <Terms
            {...props}
            member={id}
            extension={extensionOf.get(id)}
            lateCount={lateCountOf.get(id)}
          />
        )}
      />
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
      <p className={shared.muted}>
        {t('assignments.grantHelp')} {isLengthened && t('exams.factorLengthens')}
      </p>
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

function ExtensionList({ extensions, ...props }: Loaded): ReactNode {
  const { t } = useTranslation();
  const end = useMarksMutation('setExtensions', { refresh: REFRESH });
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
                  <Terms {...props} member={id} extension={extension} />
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
  termsOf,
  member,
  extension,
  lateCount,
}: Props &
  Pick<Loaded, 'termsOf'> & {
    member: number;
    extension?: Extension;
    lateCount?: number;
  }): ReactNode {
  const { t } = useTranslation();
  const { opensAt, extraAttempts, extraMinutes } = extension ?? {};
  const terms = termsOf.get(member);
  if (!terms) return null;
  const factor = needsStart(assignment) ? terms.member.timeFactor : 1;
  return (
    <>
      {opensAt && (
        <>
          <Time time={opensAt} timeZone={schoolClass.timeZone} /> –{' '}
        </>
      )}
      <Time time={terms.deadline} timeZone={schoolClass.timeZone} />
      {factor > 1 && ` · ${t('exams.factorIncluded', { factor })}`}
      {!!extraMinutes && ` · ${t('exams.minutesIncluded', { minutes: extraMinutes })}`}
      {!!extraAttempts && ` · ${t('assignments.extraAttemptCount', { count: extraAttempts })}`}
      {!!lateCount && ` · ${t('assignments.afterClosing.count', { count: lateCount })}`}
    </>
  );
}

function paramsOf({ schoolClass, assignment }: Props): { class: number; assignment: number } {
  return { class: schoolClass.id, assignment: assignment.id };
}

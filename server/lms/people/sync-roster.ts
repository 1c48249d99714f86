import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { mapGivingWay, slicesOf } from '../../../db/give-way.ts';
import { audit, type Operator } from '../../base/audit.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { findLmsAccount } from '../../identity/accounts/lms-accounts.ts';
import { type LinkedCourse, courseOfClass } from '../courses.ts';
import type { LmsStore } from '../lms.ts';
import { MEDIA_TYPES, SCOPES } from '../names.ts';
import { PlatformError, readValue } from '../platforms/call-platform.ts';
import { enrolLearner } from './enrol-learner.ts';
import { detailsSchema, idSchema, type Person, personOf } from './person.ts';
import { placeOnStaff } from './place-person.ts';

const MAX_PEOPLE = 10_000;
/** So that a large class doesn't hold up everyone's requests. */
const PEOPLE_A_TRANSACTION = 100;

/** Moodle sends everyone in one page, which is too long to check at one stretch. */
const pageSchema = z.object({ members: z.array(z.unknown()) });
const memberSchema = detailsSchema.extend({
  user_id: idSchema,
  roles: z.array(z.string()),
  status: z.string().nullish(),
});

/** Nobody is removed until every page has been read. */
export async function syncRoster(
  store: LmsStore,
  course: LinkedCourse,
  signal: AbortSignal,
): Promise<void> {
  const { classId, membersUrl, platform } = course;
  if (!membersUrl) return;
  const startedAt = store.now().toISOString();
  const request = { url: membersUrl, scope: SCOPES.roster, mediaType: MEDIA_TYPES.roster, signal };
  const people = new Map<string, Person>();
  for await (const { members } of store.lms.connect(platform).pages(request, pageSchema)) {
    for (const person of await mapGivingWay(members, activePerson))
      if (person) people.set(person.subject, person);
    if (people.size > MAX_PEOPLE) throw new PlatformError('The course has over 10,000 people.');
  }

  const by = { email: platform.issuer };
  const whileLinked = async (work: (store: Store) => Promise<void>): Promise<void> => {
    await setImmediate(undefined, { signal });
    await inTransaction(store, async (store) => {
      if ((await courseOfClass(store.db, classId))?.membersUrl === membersUrl) await work(store);
    });
  };
  for (const some of slicesOf([...people.values()], PEOPLE_A_TRANSACTION)) {
    await whileLinked(async (store) => {
      for (const person of some) await place(store, by, course, person);
    });
  }
  await whileLinked(async (store) => {
    await removeLeavers(store, by, classId, startedAt);
    await removeFormerStaff(store, by, course, people);
  });
}

function activePerson(member: unknown): Person | undefined {
  const { user_id, roles, status, ...details } = readValue(member, memberSchema);
  return (status ?? 'Active') === 'Active' ? personOf(user_id, roles, details) : undefined;
}

/** Staff join at their first launch. A learner has a row before it, and the launch claims the row. */
async function place(
  store: Store,
  by: Operator,
  course: LinkedCourse,
  person: Person,
): Promise<void> {
  const { subject, role } = person;
  const user = await findLmsAccount(store.db, { issuer: course.platform.issuer, subject });
  const staffRole = role === 'learner' ? null : role;
  const isStaff = user && (await placeOnStaff(store, by, course.classId, user, staffRole));
  if (role === 'learner' && !isStaff) await enrolLearner(store, course.classId, person, user?.id);
}

/** Their rows and marks stay. Someone who launched while we read the pages has been seen, too. */
async function removeLeavers(
  store: Store,
  by: Operator,
  classId: number,
  since: string,
): Promise<void> {
  const unseen = store.db
    .selectFrom('ltiMembers')
    .select('memberId')
    .where('classId', '=', classId)
    .groupBy('memberId')
    .having(({ fn }) => fn.max('seenAt'), '<', since);
  const leavers = await store.db
    .updateTable('classMembers')
    .set({ removed: 1 })
    .where('id', 'in', unseen)
    .where('removed', '=', 0)
    .returning('id')
    .execute();
  for (const { id } of leavers)
    await audit(store, by, 'class-member-removed', { class: classId, member: id });
}

/** Also those whose account a password reset has parted from the LMS. */
async function removeFormerStaff(
  store: Store,
  by: Operator,
  { classId, platform }: LinkedCourse,
  people: Map<string, Person>,
): Promise<void> {
  const staff = await store.db
    .selectFrom('classStaff')
    .innerJoin('users', 'users.id', 'classStaff.userId')
    .leftJoin('ltiIdentities', (join) =>
      join.onRef('ltiIdentities.userId', '=', 'users.id').on('issuer', '=', platform.issuer),
    )
    .select(['users.id', 'email', 'subject'])
    .where('classId', '=', classId)
    .execute();
  const listed = new Set(
    staff.filter(({ subject }) => subject && people.has(subject)).map(({ id }) => id),
  );
  for (const user of staff.filter(({ id }) => !listed.has(id)))
    await placeOnStaff(store, by, classId, user, null);
}

import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { type VisibleClass, visibleClasses } from '../../classes/access.ts';
import { findAssignment } from '../../classes/assignments/assignments-of.ts';
import { courseworkOf } from '../../classes/assignments/list-coursework.ts';
import type { LaunchChoice, LaunchStep, StopReason } from '../../contract/index.ts';
import { findLmsAccount, raiseToInstructor } from '../../identity/accounts/lms-accounts.ts';
import { classIdOf, type CourseLaunch, noteCourse } from '../courses.ts';
import type { LmsStore } from '../lms.ts';
import { placeAtLaunch } from '../people/place-person.ts';
import { platformsWhere } from '../platforms/platforms.ts';
import { answerPicker } from './deep-link.ts';
import { assignmentOfLink, tieLink } from './find-assignment.ts';
import { linkClass } from './link-class.ts';
import type { Launch, Link } from './read-launch.ts';

const stop = (reason: StopReason): LaunchStep => ({ step: 'stop', reason });

/** Finds the class, the person's place in it and the assignment, until one needs a choice. It can be repeated. */
export async function continueLaunch(
  { lms, ...store }: LmsStore,
  caller: Actor,
  id: string,
  choice: LaunchChoice,
): Promise<LaunchStep> {
  const launch = lms.launches.get(id);
  if (!launch) throw new Refusal('launch-expired');
  let placedIn: number | undefined;
  const step = await inTransaction(store, async (store): Promise<LaunchStep> => {
    const { db } = store;
    if (!(await stillHolds(db, launch, caller))) throw new Refusal('launch-expired');
    const { course, person } = launch;
    if (!course) return launch.picker ? stop('no-role') : { step: 'open', path: '/' };

    const isRaised = person.role === 'owner' && caller.role === 'learner' && !launch.placedIn;
    if (isRaised) await raiseToInstructor(store, caller, caller.id);
    const actor: Actor = isRaised ? { ...caller, role: 'instructor' } : caller;
    const found = await enterClass(store, actor, { ...launch, course }, choice.class);
    if ('step' in found) return found;
    placedIn = found.id;

    if (launch.link) return follow(db, actor, found, launch.link, choice.assignment);
    if (found.role === 'learner') return stop('not-staff');
    if (choice.assignment === undefined) return { step: 'choose-assignment', class: found.id };
    const assignment = await findAssignment(db, found.id, choice.assignment);
    return answerPicker({ ...store, lms }, launch, assignment);
  });
  launch.placedIn ??= placedIn;
  return step;
}

/** A launch gives its place once, so a page that was left open can't bring back what has been taken since. */
async function enterClass(
  store: Store,
  actor: Actor,
  launch: CourseLaunch,
  choice: LaunchChoice['class'],
): Promise<VisibleClass | LaunchStep> {
  const { db } = store;
  const { person, placedIn } = launch;
  let classId = await classIdOf(db, launch);
  if (placedIn && placedIn !== classId) throw new Refusal('launch-expired');
  if (!classId) {
    if (person.role !== 'owner') return stop(person.role ? 'no-class' : 'no-role');
    const linked = await linkClass(store, actor, launch, choice);
    if (typeof linked !== 'number') return linked;
    classId = linked;
  }
  let reason: StopReason | undefined;
  if (!placedIn) {
    await noteCourse(store, classId, launch);
    reason = await placeAtLaunch(store, actor, classId, person);
  }
  const [found] = await visibleClasses(db, actor, classId);
  return found ?? stop(reason ?? 'removed');
}

async function stillHolds(
  db: Database,
  { platform, person }: Launch,
  caller: Actor,
): Promise<boolean> {
  const account = await findLmsAccount(db, { issuer: platform.issuer, subject: person.subject });
  return account?.id === caller.id && (await platformsWhere(db, { id: platform.id })).length > 0;
}

async function follow(
  db: Database,
  actor: Actor,
  found: VisibleClass,
  link: Link,
  chosen: number | undefined,
): Promise<LaunchStep> {
  const { id: classId, role } = found;
  const known = await assignmentOfLink(db, classId, link);
  const id = known ?? (role === 'owner' ? chosen : undefined);
  if (id !== undefined) {
    await findAssignment(db, classId, id);
    await tieLink(db, classId, link, id);
    return { step: 'open', path: await pathTo(db, actor, found, id) };
  }
  // A link with no column, such as one in the course's menu, stands for the whole class.
  if (!link.named && !link.columnUrl) return { step: 'open', path: `/classes/${classId}` };
  return role === 'owner' ? { step: 'choose-assignment', class: classId } : stop('no-assignment');
}

/** A learner goes straight to the exercise, if there is just one and they can have it now. */
async function pathTo(
  db: Database,
  actor: Actor,
  { id: classId, role, memberId, archived }: VisibleClass,
  assignmentId: number,
): Promise<string> {
  if (role !== 'learner' || !memberId)
    return `/classes/${classId}/gradebook?assignment=${assignmentId}`;
  const coursework = await courseworkOf(db, { classId, memberId, archived }, actor.askedAt);
  const [only, ...others] = coursework.find(({ id }) => id === assignmentId)?.exercises ?? [];
  if (!only || others.length > 0 || archived) return `/classes/${classId}`;
  return `/courses/${only.course}/exercises/${only.slug}?assignment=${assignmentId}`;
}

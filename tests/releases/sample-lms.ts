import { inTransaction, type Store } from '../../server/base/store.ts';
import { createLmsAccount } from '../../server/identity/accounts/lms-accounts.ts';
import { personOf } from '../../server/lms/people/person.ts';
import { placeAtLaunch } from '../../server/lms/people/place-person.ts';
import { SAMPLE_PLATFORM } from '../support/lms/world.ts';
import type { Client } from '../support/server-client.ts';
import { CLAMP } from '../support/server.ts';

/**
 * A class of last term, as an LMS left it. There is no LMS to call, so it is archived and its one
 * mark has been sent, and the rows that a launch would write are written here.
 */
export async function linkSampleClass(teacher: Client, services: Store) {
  const { db, now } = services;
  const { issuer } = SAMPLE_PLATFORM;
  const at = now().toISOString();
  await teacher.call('issueLmsRegistration');
  // Retired, so that the dump need hold no real key.
  const key = { id: 'sample', privateKey: 'A sample', createdAt: '2020-01-06T09:00:00.000Z' };
  await db
    .insertInto('ltiKeys')
    .values({ ...key, retiredAt: '2020-06-06T09:00:00.000Z' })
    .execute();

  const body = { name: 'Sample linked class', timeZone: 'UTC' };
  const { id: classId } = await teacher.call('createClass', { body });
  const params = { class: classId };
  const dates = { opensAt: '2020-01-06T09:00', deadline: '2020-02-06T09:00' };
  const { id: assignmentId, exercises } = await teacher.call('createAssignment', {
    params,
    body: { title: 'Sample linked assignment', ...dates, exercises: [CLAMP] },
  });
  const platformId = (await teacher.call('getLmsSetup')).platforms[0]!.id;
  const course = { deploymentId: '1', contextId: 'course-1', title: body.name, syncedAt: at };
  const urls = { membersUrl: `${issuer}/members`, columnsUrl: `${issuer}/columns` };
  await db
    .insertInto('ltiCourses')
    .values({ classId, platformId, ...course, ...urls })
    .execute();
  await db.insertInto('ltiLinks').values({ classId, resourceLinkId: '1', assignmentId }).execute();

  const subject = 'person-1';
  const details = { name: 'Sample launcher', given_name: '', family_name: '', email: null };
  const person = personOf(subject, ['Learner'], details);
  await inTransaction(services, async (store) => {
    const user = await createLmsAccount(store, { issuer, subject }, person);
    await placeAtLaunch(store, { ...user, askedAt: at }, classId, person);
  });
  const member = (await teacher.call('listClassMembers', { params })).members[0]!.id;
  await teacher.call('setOverride', {
    params: { ...params, member, exercise: exercises[0]!.id },
    body: { score: 6, reason: 'A sample reason.' },
  });
  await inTransaction(services, async ({ db }) => {
    const { id: columnId } = await db
      .insertInto('ltiColumns')
      .values({ classId, assignmentId, url: `${urls.columnsUrl}/1` })
      .returning('id')
      .executeTakeFirstOrThrow();
    await db
      .insertInto('ltiScores')
      .values({ columnId, subject, score: 6, points: 10, sentAt: at, outcome: 'taken' })
      .execute();
  });
  await teacher.call('changeClass', { params, body: { archived: true } });
}

import type { Database } from '../../db/open-database.ts';
import type { NewAssignment, RequestOf, Routes } from '../../server/contract/index.ts';
import { CLAMP, type useServer } from './server.ts';
import { tokenOf } from './server-client.ts';

export const DAY_MS = 86_400_000;

type Rules = Partial<RequestOf<Routes['createAssignment']>['body']>;
type Server = ReturnType<typeof useServer>;

/** A new class in Paris with one assignment, open from yesterday until tomorrow. */
export async function sampleClass(
  server: Server,
  owner: Awaited<ReturnType<Server['user']>>,
  rules: Rules = {},
) {
  const made = await owner.call('createClass', {
    body: { name: 'Sample class', timeZone: 'Europe/Paris' },
  });
  const params = { class: made.id };
  const body = {
    title: 'Week 1',
    opensAt: inDays(-1),
    deadline: inDays(1),
    exercises: [CLAMP],
    ...rules,
  };
  const assignment = await owner.call('createAssignment', { params, body });
  const ofAssignment = { ...params, assignment: assignment.id };
  const token = tokenOf(made.joinUrl!);
  const { course, slug, id: exercise } = assignment.exercises[0]!;

  async function join(name?: string) {
    const learner = await server.user('learner', name);
    await learner.call('joinClass', { params: { token } });
    const { members } = await owner.call('listClassMembers', { params });
    const member = members.find(({ email }) => email === learner.email)!.id;
    return {
      ...learner,
      member,
      cell: { ...params, member, exercise },
      submit: (code: string, headers = {}) =>
        learner.call('submitSolution', { params: { course, slug }, body: { code }, headers }),
      /** Their own view of the first exercise. */
      mark: async () =>
        (await learner.call('listCoursework', { params })).assignments[0]!.exercises[0]!,
    };
  }

  const change = (body: Partial<NewAssignment> & { updateVersions?: boolean }) =>
    owner.call('changeAssignment', { params: ofAssignment, body });
  return { params, ofAssignment, assignment, token, join, change };
}

/** A class whose roster knows each learner by a name that is not their display name. */
export async function insertClass(db: Database, learners: { id: string }[]) {
  const { id } = await db
    .insertInto('classes')
    .values({ name: 'Sample class', timeZone: 'UTC', createdAt: '' })
    .returning('id')
    .executeTakeFirstOrThrow();
  const members = learners.map((user) => ({ classId: id, userId: user.id, name: 'Roster name' }));
  await db.insertInto('classMembers').values(members).execute();
  return id;
}

export function inDays(days: number) {
  return new Date(Date.now() + days * DAY_MS).toISOString();
}

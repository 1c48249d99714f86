import type { Site } from './run-group.ts';
import { counter, courseOf, upTo, zipOf } from './samples.ts';

export type MarkedClass = Awaited<ReturnType<typeof markedClass>>;

/** Each learner has passed each exercise of one assignment. Only the first exercise's code is kept. */
export async function markedClass(
  { user, sql }: Site,
  learnerCount: number,
  exerciseCount: number,
  input: string,
) {
  const [owner, learner] = [await user('instructor'), await user('learner')];
  const exercises = upTo(exerciseCount).map((n) => ({ course: 'set', slug: `e${n}` }));
  const [first] = exercises as [(typeof exercises)[0]];
  const files = courseOf(exerciseCount);
  await owner.call('importCourse', { query: { slug: 'set' }, file: zipOf(files) });
  for (const params of exercises)
    await owner.call('publishExercise', { params, body: { version: null } });
  const code = files['e0/solution.ts'];
  const model = await owner.call('submitSolution', { params: first, body: { code } });

  const { id } = await owner.call('createClass', { body: { name: 'Sample', timeZone: 'UTC' } });
  const body = {
    ...{ title: 'Week 1', opensAt: '2020-01-01T08:00', deadline: '2099-01-01T08:00', exercises },
    extraColumns: upTo(exerciseCount / 10).map((n) => ({ title: `Oral ${n}`, points: 10 })),
  };
  const assignment = await owner.measure(
    'createAssignment',
    { params: { class: id }, body },
    input,
  );
  const exercise = assignment.exercises[0]!.id;
  sql.exec(`begin;
    ${counter(learnerCount - 1)} insert into users (id, name, email, createdAt, updatedAt)
    select 'sample-' || n, 'Sample learner ' || (n * 7919 % 10007), n || '@example.test', '', '' from counter;
    insert into classMembers (classId, userId, name, email, identifiers, fromRoster, joinedAt)
    select ${id}, id, name, email, json_object('sisUserId', id, 'section', 'S' || (rowid % 40)), 1, '2020-01-01T08:00:00.000Z'
    from users where id like 'sample-%' or id = '${learner.id}' order by rowid;
    insert into submissions (id, userId, exerciseId, versionId, receivedAt, code)
    select 'sample-' || member.id, member.userId, exerciseId, versionId, '2021-01-01T08:00:00.000Z', code
    from classMembers as member, submissions where submissions.id = '${model.id}';
    insert into gradings (submissionId, versionId, status, gradedAt, verdict)
    select 'sample-' || member.id, versionId, status, gradedAt, verdict from classMembers as member, gradings;
    update submissions set gradingId = (select id from gradings where submissionId = submissions.id);
    insert into attempts (assignedExerciseId, memberId, submissionId, receivedAt, status, passedShare)
    select assigned.id, member.id, iif(assigned.id = ${exercise}, 'sample-' || member.id, null),
      '2021-01-01T08:00:00.000Z', 'passed', 1
    from assignedExercises as assigned, classMembers as member where exerciseId is not null;
    commit`);

  const members = upTo(learnerCount).map((n) => n + 1);
  const cell = { class: id, assignment: assignment.id, exercise, member: 1 };
  const params = { ...first, ...cell, submission: 'sample-1' };
  return { owner, learner, params, input, members, exercises, sql };
}

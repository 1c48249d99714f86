import { loadExercise } from '../../../grader/index.ts';
import { packagePath } from '../../../grader/package-path.ts';
import { openDataFolder } from '../../../server/base/data-folder.ts';
import { seedAccount } from '../../support/seed-account.ts';
import { createClient, tokenOf } from '../../support/server-client.ts';

export const EXERCISE = { course: 'ai-engineering', slug: 'execute-a-tool' };
export const bundle = loadExercise(packagePath('exercises', EXERCISE.course, EXERCISE.slug));

let variants = 0;
/** A right answer that nobody has sent before. */
export function nextCode() {
  return `${bundle.files['solution.ts']}\nexport const variant = ${++variants};\n`;
}

/** Writes signed-in accounts into the data folder. Returns their cookies, the instructor's first. */
export async function seedAccounts(data: string, learners: number) {
  const { db, secret } = openDataFolder(data);
  const cookies: string[] = [];
  await db.transaction().execute(async (db) => {
    for (let index = 0; index <= learners; index++) {
      const role = index === 0 ? 'instructor' : 'learner';
      const user = { role, name: `Sample ${index}`, email: `${index}@example.test` } as const;
      cookies.push((await seedAccount({ db, secret }, user)).cookie);
    }
  });
  await db.destroy();
  return cookies;
}

/** A class with one open assignment, among a university's other classes. Returns the token that joins it. */
export async function setExam(url: string, cookie: string) {
  const instructor = createClient(url, { cookie });
  const createClass = () =>
    instructor.call('createClass', { body: { name: 'Sample', timeZone: 'UTC' } });
  for (let others = 0; others < 200; others++) await createClass();
  const made = await createClass();
  const period = { opensAt: '2020-01-01T08:00', deadline: '2999-01-01T08:00' };
  await instructor.call('createAssignment', {
    params: { class: made.id },
    body: { title: 'Exam', ...period, exercises: [EXERCISE] },
  });
  return tokenOf(made.joinUrl!);
}

import { createHmac, randomUUID } from 'node:crypto';
import { openDataFolder } from '../../../server/data-folder.ts';
import { createClient, tokenOf } from '../../support/server-client.ts';

export const EXERCISE = { course: 'ai-engineering', slug: 'execute-a-tool' };

/**
 * Writes signed-in accounts into the data folder, and returns their cookies, the instructor's first.
 * Signing them up would spend minutes on hashing passwords.
 */
export async function seedAccounts(data: string, learners: number) {
  const { db, secret } = openDataFolder(data);
  const createdAt = new Date().toISOString();
  const expiresAt = new Date(Date.now() + 30 * 86_400_000).toISOString();
  const times = { createdAt, updatedAt: createdAt };
  const cookies: string[] = [];
  await db.transaction().execute(async (db) => {
    for (let index = 0; index <= learners; index++) {
      const [id, token] = [randomUUID(), randomUUID()];
      const role = index === 0 ? 'instructor' : 'learner';
      const user = { id, role, name: `Sample ${index}`, email: `${index}@example.test` } as const;
      const session = { id, userId: id, token, expiresAt, ...times };
      await db
        .insertInto('users')
        .values({ ...user, ...times })
        .execute();
      await db.insertInto('sessions').values(session).execute();
      const signature = createHmac('sha256', secret).update(token).digest('base64');
      cookies.push(`toolsmith.session_token=${encodeURIComponent(`${token}.${signature}`)}`);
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

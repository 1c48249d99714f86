import Sqlite from 'better-sqlite3';

const SUBMISSIONS_EACH = 10;
const CLASS_SIZE = 2500;

/**
 * Fills a database that has its exercises with sample learners, through the real triggers. Each
 * has ten submissions from the last 60 days, of which up to eight earn XP. The accounts that are
 * there already get the same, and join one class. Exercises named `free-…` are left unsolved.
 */
export function seed(file: string, learners: number) {
  const database = new Sqlite(file);
  database.pragma('synchronous = off');
  database.pragma('foreign_keys = off');
  database.pragma('cache_size = -2000000');
  database.exec(`
    begin;
    with recursive counter (n) as (
      select count(*) + 1 from users union all select n + 1 from counter where n < ${learners}
    )
    insert into users (id, name, email, createdAt, updatedAt)
    select hex(randomblob(16)), 'Sample learner ' || n, n || '@example.test', '', '' from counter;

    create temp table pool (
      position integer primary key, exerciseId integer, versionId integer, xp integer
    );
    insert into pool
    select row_number() over () - 1, exercises.id, versionId, manifest ->> 'xp'
    from exercises join versions on versions.id = versionId where slug not like 'free-%';

    create temp table plan as
    with recursive tries (n) as (
      select 0 union all select n + 1 from tries where n + 1 < ${SUBMISSIONS_EACH}
    )
    select hex(randomblob(18)) as id, users.id as userId, exerciseId, versionId, xp,
      tries.n <= (users.rowid - 1) % 8 as passed,
      strftime('%Y-%m-%dT%H:%M:%fZ', 'now',
        -((users.rowid * 7919 + tries.n * 104729) % 86400) || ' minutes') as at
    from users cross join tries cross join pool
    on position = (users.rowid * 31 + tries.n * (1 + users.rowid % 3)) % (select count(*) from pool);

    insert into gradings (id, submissionId, versionId, status, gradedAt, verdict)
    select rowid, id, versionId, iif(passed, 'passed', 'failed'), at, printf('"%.600c"', 'v') from plan;
    insert into submissions (id, userId, exerciseId, versionId, gradingId, receivedAt, code)
    select id, userId, exerciseId, versionId, rowid, at, printf('//%.400c', 'c') from plan;
    insert into awards (userId, exerciseId, submissionId, xp, awardedAt)
    select userId, exerciseId, id, xp, at from plan where passed;

    insert into classes (id, name, timeZone, createdAt) values (1, 'Sample class', 'UTC', '');
    insert into classMembers (classId, userId, name)
    select 1, id, name from users where rowid <= ${CLASS_SIZE};
    commit;
  `);
  const count = (table: string) => database.prepare(`select count(*) from ${table}`).pluck().get();
  const counts = ['users', 'submissions', 'awards'].map((table) => `${count(table)} ${table}`);
  database.close();
  return counts.join(', ');
}

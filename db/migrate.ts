import type { Database } from 'better-sqlite3';
import accounts from './migrations/001-accounts.ts';
import courses from './migrations/002-courses.ts';
import submissions from './migrations/003-submissions.ts';
import awards from './migrations/004-awards.ts';
import standings from './migrations/005-standings.ts';
import classes from './migrations/006-classes.ts';
import progress from './migrations/007-progress.ts';
import liveQuestions from './migrations/008-live-questions.ts';
import studio from './migrations/009-studio.ts';

/** Only ever append: `user_version` counts how many of these a database has had. */
const MIGRATIONS = [
  accounts,
  courses,
  submissions,
  awards,
  standings,
  classes,
  progress,
  liveQuestions,
  studio,
];

/** Applies all the missing migrations, or none. */
export function migrate(database: Database): void {
  const applyMissing = database.transaction(() => {
    const applied = database.pragma('user_version', { simple: true }) as number;
    if (applied > MIGRATIONS.length) {
      throw new Error('The database comes from a newer release of Toolsmith. Upgrade to open it.');
    }
    if (applied === MIGRATIONS.length) return;
    for (const migration of MIGRATIONS.slice(applied)) database.exec(migration);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  applyMissing.immediate();
}

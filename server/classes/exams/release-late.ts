import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { withholdsResults } from '../../contract/index.ts';
import { releaseResults } from './release-results.ts';

/** Gives learners who had time left at a release their results, as that time ends. The subject is an assignment. */
export function releaseLate(services: Store): JobStep {
  return async ({ subject }) => {
    await inTransaction(services, async (store) => {
      const id = Number(subject);
      const assignment = await store.db
        .selectFrom('assignments')
        .select(['results', 'resultsReleased'])
        .where('id', '=', id)
        .executeTakeFirst();
      if (assignment && !withholdsResults(assignment)) await releaseResults(store, id);
    });
    return 'done';
  };
}

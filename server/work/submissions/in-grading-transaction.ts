import type { Grader } from '../../../grader/grader.ts';
import { inSharedTransaction, type SharedStore, type Store } from '../../base/store.ts';
import { isBusy } from './is-busy.ts';

/** With a queue for the workers, a short wait for more writes to share the commit goes unnoticed. */
export function inGradingTransaction<T>(
  services: SharedStore & { grader: Grader },
  work: (store: Store) => Promise<T>,
): Promise<T> {
  return inSharedTransaction(services, work, { urgent: !isBusy(services.grader) });
}

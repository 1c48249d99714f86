import type { Grader } from '../../../grader/grader.ts';

const MAX_WAITING_FOR_A_WORKER = 2;

/** Whether a job that came now would have a real wait. */
export function isBusy(grader: Grader): boolean {
  const { waiting, workers } = grader.status();
  return workers === 0 || waiting > workers * MAX_WAITING_FOR_A_WORKER;
}

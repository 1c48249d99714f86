import type { Grader } from '../../../grader/grader.ts';
import { isBusy } from './is-busy.ts';

/** A larger batch would keep the workers waiting for their next jobs. */
export const BATCH = { waitMs: 50, most: 32 };

const waiting: (() => void)[] = [];
let timer: NodeJS.Timeout | undefined;

/**
 * While the workers have a queue, holds its callers and lets them go together, in order. They then
 * share a commit, and the CPU's caches, from which busy workers keep pushing the server out.
 */
export function joinBatch(grader: Grader): Promise<void> {
  return new Promise((go) => {
    waiting.push(go);
    if (waiting.length === BATCH.most || !isBusy(grader)) release();
    else if (waiting.length === 1) timer = setTimeout(release, BATCH.waitMs);
  });
}

function release(): void {
  clearTimeout(timer);
  for (const go of waiting.splice(0)) go();
}

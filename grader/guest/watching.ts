// Only a second run watches the learner's code, so watch/ is a chunk.
import { loadChunk } from './chunk-loader.ts';
import type * as Watch from './chunks/watch.ts';
import type { Report } from './watch/watch.ts';

export let watch: typeof Watch | undefined;

export function watchAnswer(report: Report): void {
  watch = loadChunk<typeof Watch>('watch');
  watch.watchAnswer(report);
}

import type { Files } from '../../schemas/bundle.ts';
import type { JobContext } from '../job-context.ts';
import type { Watch } from '../protocol.ts';
import { cpuMs } from '../reporter.ts';
import { instrument } from './instrument.ts';

interface Site {
  path: string;
  line: number;
  isLoop: boolean;
  /** In the current step: the guest's last count, and the CPU time at each of its doublings. */
  count: number;
  doublings: number[];
}

/** With fewer turns than this, the time more likely went into loading a library. */
const LEAST_SPINS = 16;

/** A loop that goes round in circles needs only this part of `stuckMs`. */
const CIRCLING_SHARE = 1 / 4;

/** The answer, changed to report where it is. What it reports goes to the pool as `reached` events. */
export function watchAnswer(context: JobContext, watch: Watch): Files {
  const { job, sandbox, reporter } = context;
  const sites: Site[] = [];
  const files = Object.entries(job.answer).map(([path, text]) => {
    const starts = [0, ...[...text.matchAll(/\r(?!\n)|\n/g)].map(({ index }) => index + 1)];
    const watched = instrument(text, watch.for, ({ start }, isLoop = false) => {
      const line = starts.findLastIndex((offset) => offset <= start) + 1;
      return sites.push({ path, line, isLoop, count: 0, doublings: [] }) - 1;
    });
    return [path, watched];
  });

  sandbox.watch((index, count, isCircling = false) => {
    const heard = sites[index];
    if (!heard) {
      reporter.send({ type: 'reached' });
      return false;
    }
    heard.count = count;
    heard.doublings = [...(count === 1 ? [] : heard.doublings), cpuMs()];
    const state = watch.for === 'loops' ? stateOf(heard, isCircling, watch.stuckMs) : 'moving';
    const { path, line } = state === 'endless' ? heard : (outermostLoop(sites, heard) ?? heard);
    reporter.send({
      type: 'reached',
      place: { path, line },
      loop: heard.isLoop ? index : undefined,
      isEndless: state === 'endless',
    });
    return (context.wasStopped = state !== 'moving');
  });
  return Object.fromEntries(files) as Files;
}

/** Of the loops that were turning while this place was busy, the outer one turns least often. */
function outermostLoop(sites: Site[], { count, doublings }: Site): Site | undefined {
  if (count === 1) return undefined;
  const sinceMs = doublings.at(-3) ?? doublings[0] ?? 0;
  const [outer] = sites
    .filter((site) => site.isLoop && site.count > 1 && (site.doublings.at(-1) ?? 0) > sinceMs)
    .sort((a, b) => a.count - b.count);
  return outer;
}

/** Judged on the last half of the place's turns. */
function stateOf(
  { count, doublings }: Site,
  isCircling: boolean,
  stuckMs: number,
): 'moving' | 'stuck' | 'endless' {
  const [beforeMs = 0, nowMs = 0] = doublings.slice(-2);
  if (count < LEAST_SPINS) return 'moving';
  const tookMs = nowMs - beforeMs;
  if (isCircling && tookMs > stuckMs * CIRCLING_SHARE) return 'endless';
  return tookMs > stuckMs ? 'stuck' : 'moving';
}

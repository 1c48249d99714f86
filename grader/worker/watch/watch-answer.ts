import type { Files } from '../../schemas/bundle.ts';
import type { JobContext } from '../job-context.ts';
import type { Watch } from '../protocol.ts';
import { cpuMs } from '../reporter.ts';
import { instrument, type Loop } from './instrument.ts';

interface Site {
  path: string;
  line: number;
  loop?: Loop;
  /** In the current step: the guest's last count, and how things stood at each of its doublings. */
  count: number;
  doublings: { atMs: number; advances: number }[];
}

/** Ends a job whose code is stuck. */
export class Stuck extends Error {}

/** With fewer turns than this, the time more likely went into loading a library. */
const LEAST_SPINS = 16;

/** Code that gets nowhere needs only a part of `stuckMs`, but more turns than a slow call explains. */
const ENDLESS = { share: 1 / 4, leastSpins: 128 };

/** The answer, changed to report where it is. What it reports goes to the pool as `reached` events. */
export function watchAnswer({ job, sandbox, reporter }: JobContext, watch: Watch): Files {
  const sites: Site[] = [];
  const files = Object.entries(job.answer).map(([path, text]) => {
    const starts = [0, ...[...text.matchAll(/\r(?!\n)|\n/g)].map(({ index }) => index + 1)];
    const watched = instrument(text, watch.for, ({ start }, loop) => {
      const line = starts.findLastIndex((offset) => offset <= start) + 1;
      return sites.push({ path, line, loop, count: 0, doublings: [] }) - 1;
    });
    return [path, watched];
  });

  sandbox.watch((index, count, advances) => {
    const heard = sites[index];
    if (!heard) return reporter.send({ type: 'reached' });
    heard.count = count;
    heard.doublings = [...(count === 1 ? [] : heard.doublings), { atMs: cpuMs(), advances }];
    const site = outermostLoop(sites, heard) ?? heard;
    const state = watch.for === 'loops' ? stateOf(heard, site, watch.stuckMs) : 'moving';
    reporter.send({
      type: 'reached',
      place: { path: site.path, line: site.line },
      loop: site.loop && sites.indexOf(site),
      isEndless: state === 'endless',
    });
    if (state !== 'moving') sandbox.abort(new Stuck());
  });
  return Object.fromEntries(files) as Files;
}

/** Of the loops that were turning while this place was busy, the outer one turns least often. */
function outermostLoop(sites: Site[], { count, doublings }: Site): Site | undefined {
  if (count === 1) return undefined;
  const sinceMs = (doublings.at(-3) ?? doublings[0])?.atMs ?? 0;
  const [outer] = sites
    .filter((site) => site.loop && site.count > 1 && (site.doublings.at(-1)?.atMs ?? 0) > sinceMs)
    .sort((a, b) => a.count - b.count);
  return outer;
}

/** Judged on the last half of the place's turns. */
function stateOf(
  { count, doublings }: Site,
  outermost: Site,
  stuckMs: number,
): 'moving' | 'stuck' | 'endless' {
  const [before, now] = doublings.slice(-2);
  if (!before || !now || count < LEAST_SPINS) return 'moving';
  const tookMs = now.atMs - before.atMs;
  const getsNowhere = outermost.loop === 'condition' && now.advances === before.advances;
  if (getsNowhere && count >= ENDLESS.leastSpins && tookMs > stuckMs * ENDLESS.share)
    return 'endless';
  return tookMs > stuckMs ? 'stuck' : 'moving';
}

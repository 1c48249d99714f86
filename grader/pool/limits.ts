import type { Manifest } from '../schemas/manifest.ts';
import { explain, type Explanation } from '../schemas/messages.ts';
import type { Step } from '../worker/protocol.ts';

/** A whole grading may use this many times the limit of one test. */
export const BUDGET_FACTOR = 5;

/**
 * An endless loop in every test must not take the full limit each: after `full` stops the next come
 * sooner, and `most` end the grading. The visible tests alone carry no marks, so they get fewer.
 */
const STOPS = { all: { full: 2, most: 8 }, visible: { full: 1, most: 2 } };
const REDUCED_MS = { share: 0.1, least: 100 };

/** Compiling and loading are partly our own work, so a tight limit does not apply to them. */
export const LEAST_SETUP_MS = 1000;
const PREPARE_MS = 20_000;

/** The operating system counts CPU in ticks of 10 ms, and a worker's own reading settles close calls. */
const KILL_MARGIN_MS = 30;

/** How far the process may grow. V8 overshoots the isolate's own limit, at times without end. */
const GROWTH_MB = { base: 64, factor: 2 };

const STOP_CODES = ['cpu-limit', 'reduced-cpu-limit', 'memory-limit', 'crashed'];

export function hitALimit({ code = '' }: { code?: string }): boolean {
  return STOP_CODES.includes(code);
}

/** The limits of one grading, and how much of them is spent. */
export class Limits {
  readonly #limits: Manifest['limits'];
  readonly #scope: 'visible' | 'all';
  #spentMs = 0;
  #stops = 0;

  constructor(limits: Manifest['limits'], scope: 'visible' | 'all' = 'all') {
    this.#limits = limits;
    this.#scope = scope;
  }

  /** Why no further test may start, if so. */
  get exhausted(): Explanation | undefined {
    const limitMs = Math.max(this.#limits.cpuMs * BUDGET_FACTOR, LEAST_SETUP_MS);
    return this.#spentMs > limitMs ? explain('cpu-budget', { limitMs }) : undefined;
  }

  get tooManyStops(): Explanation | undefined {
    const limit = STOPS[this.#scope].most;
    if (this.#stops < limit) return undefined;
    return this.#scope === 'all' ? explain('too-many-stops', { limit }) : explain('run-cut-short');
  }

  allowanceMs({ kind }: Step): number {
    const { cpuMs } = this.#limits;
    if (kind !== 'test') return kind === 'prepare' ? PREPARE_MS : Math.max(cpuMs, LEAST_SETUP_MS);
    return this.#stops < STOPS[this.#scope].full
      ? cpuMs
      : Math.min(cpuMs, Math.max(cpuMs * REDUCED_MS.share, REDUCED_MS.least));
  }

  isOver(step: Step, usedMs: number, grownMb: number): 'cpu' | 'memory' | undefined {
    if (grownMb > GROWTH_MB.base + GROWTH_MB.factor * this.#limits.memoryMb) return 'memory';
    return usedMs > this.allowanceMs(step) + KILL_MARGIN_MS ? 'cpu' : undefined;
  }

  spend(cpuMs: number): void {
    this.#spentMs += cpuMs;
  }

  /** Counts a step that hit a limit, and names that limit. */
  stop(step: Step, cause: 'cpu' | 'memory' | 'crash'): Explanation {
    const limitMs = this.allowanceMs(step);
    this.#stops++;
    if (cause === 'crash') return explain(step.kind === 'test' ? 'crashed' : 'too-deep');
    if (step.kind === 'prepare' || step.kind === 'compile') return explain('compile-limit');
    if (cause === 'memory') return explain('memory-limit', { limitMb: this.#limits.memoryMb });
    return explain(limitMs < this.#limits.cpuMs ? 'reduced-cpu-limit' : 'cpu-limit', { limitMs });
  }
}

// Follows the workers that run one answer, step by step. It holds each step to its limits, and turns
// what the step reported, or how it was stopped, into a result.
import type { Suite } from '../schemas/layout.ts';
import { explain } from '../schemas/messages.ts';
import { traceSchema } from '../schemas/trace.ts';
import type { Diagnostic, Verdict } from '../schemas/verdict.ts';
import type { Line, Step, WorkerEvent } from '../worker/protocol.ts';
import type { Limits } from './limits.ts';
import type { Usage } from './process-usage.ts';
import { type ExpectedTest, type Result, TestResults } from './test-results.ts';
import type { Ending, Watcher } from './worker-process.ts';

interface Current {
  step: Step;
  atCpuMs: number;
  usedMs: number;
  output: string;
  result?: Result;
  missingExport?: string;
}

/** What is kept of each flood of output after the first, which it most likely repeats. */
const LATER_FLOOD_CHARS = 200;

export class ResultCollector implements Watcher {
  readonly results: TestResults;
  readonly diagnostics: Diagnostic[] = [];
  /** Set by a fault outside the tests that decides the verdict whatever they say. */
  status: Verdict['status'] | undefined;
  output = '';
  /** What the answer has used in all, as it loaded and in the tests. */
  cpuMs = 0;
  /** The one note on too much output, from the first visible step that printed it. */
  flood: { step: Step; note: Diagnostic } | undefined;
  readonly #limits: Limits;
  readonly #suites: Suite[];
  #current: Current | undefined;
  #atMemoryMb = Infinity;
  /** A test has been stopped, and the others are left to a later job. */
  #isResumed = false;

  constructor(limits: Limits, suites: Suite[], expected?: ExpectedTest[]) {
    this.results = new TestResults(suites, expected);
    this.#limits = limits;
    this.#suites = suites;
  }

  /** False if a worker that has died had not touched the job, which then cannot be to blame. */
  get isInStep(): boolean {
    return this.#current !== undefined;
  }

  get visibleFile(): string | undefined {
    return this.#suites.find(({ hidden }) => !hidden)?.path;
  }

  onEvent(event: WorkerEvent): void {
    if (event.type === 'step' || event.type === 'done') this.#closeStep(event.atCpuMs);
    if (event.type === 'step')
      this.#current = { step: event.step, atCpuMs: event.atCpuMs, usedMs: 0, output: '' };
    const current = this.#current;
    if (!current) return;
    if (current.step.kind === 'compile') this.#atMemoryMb = current.step.atMemoryMb;
    const suite = this.#suiteOf(current.step);
    const hidden = suite?.hidden ?? false;
    if (event.type === 'output') current.output += event.text;
    if (event.type === 'flood') this.#noteFlood(current, hidden, event.place);
    if (event.type === 'fault') this.#fault(event.status, event.diagnostics, current.step);
    if (event.type === 'listed' && suite) this.results.list(suite, event.tests);
    if (event.type === 'tested') {
      const trace =
        event.trace === undefined || hidden
          ? undefined
          : traceSchema.safeParse(JSON.parse(event.trace)).data;
      current.result = { ...event.result, ...(trace && { trace }) };
      current.missingExport = event.missingExport;
    }
  }

  isOver({ cpuMs, memoryMb }: Usage): 'cpu' | 'memory' | undefined {
    const current = this.#current;
    if (!current) return undefined;
    current.usedMs = Math.max(0, cpuMs - current.atCpuMs);
    return this.#limits.exhausted
      ? 'cpu'
      : this.#limits.isOver(current.step, current.usedMs, memoryMb - this.#atMemoryMb);
  }

  /** Takes in how a job ended, and says whether the grading is over. */
  end(ending: Exclude<Ending, 'lost'>): boolean {
    const current = this.#current;
    const { exhausted } = this.#limits;
    if (exhausted) {
      this.diagnostics.push(exhausted);
      return true;
    }
    if (ending === 'done' || !current) {
      if (!this.status)
        for (const { path } of this.results.remaining())
          this.results.failUnreported(path, explain('test-missing'));
      return true;
    }

    const { step } = current;
    const explanation = this.#limits.stop(step, ending);
    const status = ending === 'cpu' ? 'timeout' : 'failed';
    if (step.kind === 'test') current.result = { status, ...explanation };
    else if (step.kind === 'prepare') this.#fault('exercise-error', [explanation]);
    else if (step.kind === 'compile' || ending === 'crash')
      this.#fault('compile-error', [explanation]);
    else this.#fault('failed', [explanation], step);
    this.#closeStep();
    this.#isResumed = true;
    if (step.kind !== 'test' || this.results.remaining().length === 0) return true;

    const reason = this.#limits.exhausted ?? this.#limits.tooManyStops;
    if (reason) this.diagnostics.push(reason);
    return reason !== undefined;
  }

  /** Without `atCpuMs`, the step was cut short and its result already says why. */
  #closeStep(atCpuMs?: number): void {
    const current = this.#current;
    this.#current = undefined;
    if (!current || current.step.kind === 'prepare') return;
    const { step, output } = current;
    const cpuMs = atCpuMs === undefined ? current.usedMs : Math.max(0, atCpuMs - current.atCpuMs);
    this.cpuMs += cpuMs;
    if (step.kind === 'load' && !this.#suiteOf(step)?.hidden && !this.#isResumed)
      this.output = output;
    if (step.kind !== 'test' || !current.result || this.#limits.exhausted || this.results.of(step))
      return;

    let result = this.results.againstReference(step, current.result, current.missingExport);
    if (atCpuMs !== undefined && cpuMs > this.#limits.allowanceMs(step))
      result = { status: 'timeout', ...this.#limits.stop(step, 'cpu') };
    this.#limits.spend(cpuMs);
    this.results.settle(step, {
      ...result,
      ...(output && { output }),
      cpuMs: Math.round(cpuMs * 100) / 100,
    });
  }

  #noteFlood(current: Current, hidden: boolean, place: Line | undefined): void {
    const { step, output } = current;
    if (this.flood && this.flood.step !== step) {
      current.output = `${output.slice(0, LATER_FLOOD_CHARS)}…\n`;
    } else if (!hidden) {
      this.flood = { step, note: { ...explain('output-flood'), ...place } };
    }
  }

  /** Once the hidden file is in the realm, whatever goes wrong is told only through the hidden tests. */
  #fault(status: Verdict['status'], diagnostics: Diagnostic[], step?: Step): void {
    const [first] = diagnostics;
    const suite = step && this.#suiteOf(step);
    if (suite?.hidden && first && !this.results.isListing && status !== 'exercise-error') {
      this.results.failUnreported(suite.path, first);
    } else if (!this.status || !this.#isResumed) {
      this.status = status;
      this.diagnostics.push(...diagnostics);
    }
  }

  #suiteOf(step: Step): Suite | undefined {
    return 'file' in step ? this.#suites.find(({ path }) => path === step.file) : undefined;
  }
}

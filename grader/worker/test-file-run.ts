import {
  type CollectedTest,
  type Command,
  type Failure,
  LEARNER_FILE,
  type Outcome,
} from '../guest/protocol.ts';
import type { Module } from '../isolate/sandbox.ts';
import type { Diagnostic, TestResult } from '../schemas/verdict.ts';
import { explainFailure, explainMissingExport, findDeclaration } from './explain-failure.ts';
import { offeredToLearner, testFileId } from './imports.ts';
import { listTests, uniqueNames } from './list-tests.ts';
import { ModuleGraph } from './module-graph.ts';
import type { JobContext } from './run-job.ts';
import { showInvisible } from './show-invisible.ts';
import { framePosition, mapLearnerFrames } from './stack-frames.ts';
import { Fault, type Position, type Transpiled } from './transpile.ts';
import type { AuthorModule } from './version.ts';

/** Loads the learner's code and one test file into the sandbox, and runs its tests. */
export class TestFileRun {
  readonly #context: JobContext;
  readonly #learner: Transpiled;
  readonly #hidden: boolean;
  readonly #id: string;
  readonly #tests: Transpiled;
  readonly #imported: string[];
  /** Why each name that the tests import is not there. */
  readonly #missing = new Map<string, Diagnostic>();

  constructor(context: JobContext, learner: Transpiled, hidden: boolean) {
    this.#context = context;
    this.#learner = learner;
    this.#hidden = hidden;
    this.#id = testFileId(hidden);
    this.#tests = (context.version.module(this.#id) as AuthorModule).transpiled;
    this.#imported = context.version.namesImportedBy(this.#id);
  }

  run(names: string[] | undefined): void {
    const { sandbox, reporter } = this.#context;
    sandbox.onPrint = (text) => reporter.print(mapLearnerFrames(text, this.#learner));
    const collected = uniqueNames(this.#load(!names));
    if (!names)
      reporter.add({
        type: 'listed',
        tests: listTests(collected, this.#id, this.#tests, !this.#hidden),
      });

    const wanted = names && new Set(names);
    collected.forEach(({ name, skipped }, index) => {
      if (skipped || (wanted && !wanted.has(name))) return;
      reporter.begin({ kind: 'test', hidden: this.#hidden, name });
      const { failure, escaped, trace, assertions, ...outcome } = sandbox.run({
        do: 'run-test',
        index,
      });
      // A rejection that got away is often why a promise then never settles.
      const cause = failure?.kind === 'never-settled' ? (escaped ?? failure) : (failure ?? escaped);
      const result = cause
        ? this.#describe(cause)
        : ({ status: outcome.skipped ? 'skipped' : 'passed' } as const);
      reporter.add({
        type: 'tested',
        result: { ...result, assertions },
        trace: this.#hidden ? undefined : trace,
      });
    });
  }

  #load(locate: boolean): CollectedTest[] {
    const { sandbox, version, reporter } = this.#context;
    const graph = new ModuleGraph(sandbox, version);
    reporter.begin({ kind: 'load', hidden: this.#hidden });
    const { exports = [] } = this.#evaluate(
      { do: 'await-solution' },
      graph.linkSolution(this.#learner),
    );

    const spare = exports.filter((name) => !this.#imported.includes(name));
    for (const name of this.#imported) {
      if (!exports.includes(name))
        this.#missing.set(name, explainMissingExport(name, spare, this.#learner));
    }
    if (this.#missing.size > 0) graph.fillMissingExports(exports, [...this.#missing.keys()]);
    return this.#evaluate({ do: 'await-tests', locate }, graph.linkTests(this.#id)).tests ?? [];
  }

  #evaluate(command: Command, module: Module): Outcome {
    const { escaped, ...outcome } = this.#context.sandbox.run(command, module);
    if (outcome.failure) {
      // What a module throws arrives as a rejection, and leaves the wait for it unsettled.
      const failure: Failure = escaped ? { ...escaped, kind: 'thrown' } : outcome.failure;
      const diagnostic = this.#diagnose(failure);
      const isListing = 'locate' in command && command.locate;
      const inTests =
        isListing && !diagnostic.line && framePosition(failure.stack, this.#id, this.#tests);
      throw new Fault('failed', [
        { ...diagnostic, ...(inTests && { file: this.#id, ...inTests }) },
      ]);
    }
    if (escaped)
      this.#context.reporter.add({
        type: 'fault',
        status: 'failed',
        diagnostics: [this.#diagnose(escaped)],
      });
    return outcome;
  }

  #describe(failure: Failure): Omit<TestResult, 'name' | 'hidden'> {
    const testLine = framePosition(failure.stack, this.#id, this.#tests)?.line;
    const { column, line, ...explanation } = this.#diagnose(failure);
    return {
      status: failure.kind === 'timed-out' ? 'timeout' : 'failed',
      ...explanation,
      expected: failure.expected && showInvisible(failure.expected),
      actual: failure.actual && showInvisible(failure.actual),
      line: line ?? this.#functionUnderTest(testLine)?.line,
      testLine,
    };
  }

  #diagnose(failure: Failure): Diagnostic {
    const position = framePosition(failure.stack, LEARNER_FILE, this.#learner);
    const isAboutUndefined = /is not a (function|constructor)|undefined/.test(failure.message);
    const missing = [...this.#missing];
    const [, absent] = missing.find(([name]) => failure.message.includes(name)) ?? missing[0] ?? [];
    if (absent && !position && isAboutUndefined) return absent;

    const { source } = this.#context.version;
    const scene = {
      learner: this.#learner,
      position,
      offered: offeredToLearner(source),
      memoryMb: source.manifest.limits.memoryMb,
    };
    return { ...explainFailure(failure, scene), ...position };
  }

  /** A wrong value has no stack in the learner's code: point at the last of their names that the test used. */
  #functionUnderTest(testLine: number | undefined): Position | undefined {
    const before = this.#tests.text.split('\n', testLine ?? 0).join('\n');
    const [name] = this.#imported.toSorted((a, b) => before.lastIndexOf(b) - before.lastIndexOf(a));
    return name === undefined ? undefined : findDeclaration(name, this.#learner);
  }
}

import {
  type CollectedTest,
  type Command,
  type Failure,
  LEARNER_FILE,
  NO_SUCH_EXPORT,
  type Outcome,
} from '../guest/protocol.ts';
import { explain } from '../schemas/messages.ts';
import type { Diagnostic, TestResult } from '../schemas/verdict.ts';
import { defineAuthors } from './define-modules.ts';
import { explainFailure, explainMissingExport, findDeclaration } from './explain-failure.ts';
import { offeredToLearner, testFileId } from './imports.ts';
import { listTests, uniqueNames } from './list-tests.ts';
import type { JobContext } from './run-job.ts';
import { showInvisible } from './show-invisible.ts';
import { framePosition, mapLearnerFrames } from './stack-frames.ts';
import { Fault, type Position, type Transpiled, withPlainImports } from './transpile.ts';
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
    sandbox.onPrint = (text) =>
      reporter.print(mapLearnerFrames(withPlainImports(text), this.#learner));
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
      const cause = failure ? causeOf(failure, escaped) : escaped;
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
    reporter.begin({ kind: 'load', hidden: this.#hidden });
    const { exports = [] } = this.#evaluate({ do: 'load-solution' });

    const spare = exports.filter((name) => !this.#imported.includes(name));
    for (const name of this.#imported) {
      if (!exports.includes(name))
        this.#missing.set(name, explainMissingExport(name, spare, this.#learner));
    }
    defineAuthors(sandbox, version, [this.#id]);
    return this.#evaluate({ do: 'load-tests', id: this.#id, locate }).tests ?? [];
  }

  #evaluate(command: Command): Outcome {
    const { escaped, ...outcome } = this.#context.sandbox.run(command);
    if (outcome.failure) throw this.#loadFault(causeOf(outcome.failure, escaped), command);
    if (escaped)
      this.#context.reporter.add({
        type: 'fault',
        status: 'failed',
        diagnostics: [this.#diagnose(escaped)],
      });
    return outcome;
  }

  #loadFault(failure: Failure, command: Command): Fault {
    const isListing = 'locate' in command && command.locate;
    const name = new RegExp(`${NO_SUCH_EXPORT} '(.{1,200})'$`).exec(failure.message)?.[1];
    if (name && command.do === 'load-solution') {
      const explanation = explain('syntax-error', { detail: failure.message });
      return new Fault('compile-error', [{ ...explanation, ...this.#learner.find(name) }]);
    }
    if (name && isListing) {
      const explanation = explain('unsupported-api', { api: name });
      return new Fault('exercise-error', [
        { ...explanation, file: this.#id, ...this.#tests.find(name) },
      ]);
    }
    const diagnostic = this.#diagnose(failure);
    const inTests =
      isListing && !diagnostic.line && framePosition(failure.stack, this.#id, this.#tests);
    return new Fault('failed', [{ ...diagnostic, ...(inTests && { file: this.#id, ...inTests }) }]);
  }

  #describe(failure: Failure): Omit<TestResult, 'name' | 'hidden'> {
    const testLine = framePosition(failure.stack, this.#id, this.#tests)?.line;
    const { column, line, ...explanation } = this.#diagnose(failure);
    return {
      status: failure.kind === 'timed-out' ? 'timeout' : 'failed',
      ...explanation,
      expected: failure.expected && showInvisible(failure.expected),
      actual: failure.actual && showInvisible(withPlainImports(failure.actual)),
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
    return {
      ...explainFailure({ ...failure, message: withPlainImports(failure.message) }, scene),
      ...position,
    };
  }

  /** A wrong value has no stack in the learner's code: point at the last of their names that the test used. */
  #functionUnderTest(testLine: number | undefined): Position | undefined {
    const before = this.#tests.text.split('\n', testLine ?? 0).join('\n');
    const [name] = this.#imported.toSorted((a, b) => before.lastIndexOf(b) - before.lastIndexOf(a));
    return name === undefined ? undefined : findDeclaration(name, this.#learner);
  }
}

/** A rejection that got away is often why a promise then never settles. */
function causeOf(failure: Failure, escaped: Failure | undefined): Failure {
  return failure.kind === 'never-settled' ? (escaped ?? failure) : failure;
}

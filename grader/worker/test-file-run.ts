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
import {
  explainFailure,
  explainMissingExport,
  findDeclaration,
  findImport,
} from './explain-failure.ts';
import { Fault } from './fault.ts';
import { offeredToLearner, testFileId } from './imports.ts';
import { listTests, uniqueNames } from './list-tests.ts';
import { uncallableImport, withPlainNames } from './module-form.ts';
import type { JobContext } from './run-job.ts';
import { showInvisible } from './show-invisible.ts';
import { framePosition, mapFrames } from './stack-frames.ts';
import type { Position, Transpiled } from './transpile.ts';
import type { AuthorModule } from './version.ts';

/** Loads the learner's code and one test file into the sandbox, and runs its tests. */
export class TestFileRun {
  readonly #context: JobContext;
  readonly #learner: Transpiled;
  readonly #hidden: boolean;
  readonly #id: string;
  readonly #tests: Transpiled;
  readonly #imported: string[];
  /** What the learner's module exports, once it has loaded. */
  #exports: string[] | undefined;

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
      reporter.print(mapFrames(withPlainNames(text), (id) => this.#fileOf(id)));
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
        trace: this.#hidden ? undefined : trace && withPlainNames(trace),
      });
    });
  }

  #fileOf(id: string): Transpiled | 'unseen' | undefined {
    if (id === LEARNER_FILE) return this.#learner;
    return id === this.#id ? this.#tests : this.#context.version.module(id) && 'unseen';
  }

  #load(locate: boolean): CollectedTest[] {
    const { sandbox, version, reporter } = this.#context;
    reporter.begin({ kind: 'load', hidden: this.#hidden });
    this.#exports = this.#evaluate({ do: 'load-solution' }).exports;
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
      return new Fault('compile-error', [{ ...explanation, ...findImport(name, this.#learner) }]);
    }
    if (name && isListing) {
      const explanation = explain('unsupported-api', { api: name });
      return new Fault('exercise-error', [
        { ...explanation, file: this.#id, ...findImport(name, this.#tests) },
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
      expected: failure.expected && showInvisible(withPlainNames(failure.expected)),
      actual: failure.actual && showInvisible(withPlainNames(failure.actual)),
      line: line ?? this.#functionUnderTest(testLine)?.line,
      testLine,
    };
  }

  #diagnose(failure: Failure): Diagnostic {
    const position = framePosition(failure.stack, LEARNER_FILE, this.#learner);
    const absent = position ? undefined : this.#missingExport(failure);
    if (absent) return absent;

    const { source } = this.#context.version;
    const scene = {
      learner: this.#learner,
      position,
      offered: offeredToLearner(source),
      memoryMb: source.manifest.limits.memoryMb,
    };
    return {
      ...explainFailure({ ...failure, message: withPlainNames(failure.message) }, scene),
      ...position,
    };
  }

  /** A name that the tests import and the learner does not export, if that can be the cause. */
  #missingExport({ message }: Failure): Diagnostic | undefined {
    const exports = this.#exports;
    if (!exports || !/is not a (function|constructor)|undefined/.test(message)) return undefined;
    // One reached through a namespace or a helper's `export *` shows only when it is called. In the
    // run that lists the tests, it may as well be missing from a helper.
    const isListing = this.#context.job.files.some(({ names }) => !names);
    const called = isListing ? undefined : uncallableImport(message);
    const wanted = called ? [called, ...this.#imported] : this.#imported;
    const missing = wanted.filter((name) => !exports.includes(name));
    const name = missing.find((name) => message.includes(name)) ?? missing[0];
    const spare = exports.filter((name) => !wanted.includes(name));
    return name === undefined ? undefined : explainMissingExport(name, spare, this.#learner);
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

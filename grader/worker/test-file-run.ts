import {
  type CollectedTest,
  type Command,
  type Failure,
  NO_SUCH_EXPORT,
  type Outcome,
} from '../guest/protocol.ts';
import { explain } from '../schemas/messages.ts';
import type { Diagnostic, TestResult } from '../schemas/verdict.ts';
import { uniqueNames } from '../unique-names.ts';
import type { Answer, Place } from './answer.ts';
import { defineAuthors } from './define-modules.ts';
import {
  explainFailure,
  explainMissingExport,
  findDeclaration,
  findImport,
} from './explain-failure.ts';
import { Fault } from './fault.ts';
import type { JobContext } from './job-context.ts';
import { listTests } from './list-tests.ts';
import { uncallableImport, withPlainNames } from './module-form.ts';
import { isWriteTests } from './protocol.ts';
import { findFence } from './scan-source.ts';
import { showInvisible } from './show-invisible.ts';
import { framePosition, mapFrames } from './stack-frames.ts';
import type { Transpiled } from './transpile.ts';
import type { AuthorModule, LearnerName } from './version.ts';

/** Loads the learner's code and one test file into the sandbox, and runs its tests. */
export class TestFileRun {
  readonly #context: JobContext;
  readonly #answer: Answer;
  readonly #hidden: boolean;
  readonly #id: string;
  readonly #tests: Transpiled;
  readonly #imported: LearnerName[];
  /** What the learner's modules export, once they have loaded. */
  #exports: Outcome['exports'];

  constructor(context: JobContext, answer: Answer, path: string) {
    this.#context = context;
    this.#answer = answer;
    this.#hidden = context.version.source.suites.some(
      (suite) => suite.path === path && suite.hidden,
    );
    this.#id = path;
    this.#tests = answer.file(path) ?? (context.version.module(path) as AuthorModule).transpiled;
    this.#imported = context.version.importsOf(this.#id).names;
  }

  run(names: string[] | undefined): void {
    const { sandbox, reporter } = this.#context;
    sandbox.onPrint = (text, stack = '') => {
      if (!text) return reporter.wantsText();
      const shown = mapFrames(withPlainNames(text), (id) => this.#fileOf(id));
      reporter.print(shown, stack, (frames) => this.#answer.locate(frames));
      return true;
    };
    const collected = uniqueNames(this.#load(!names));
    if (!names)
      reporter.add({
        type: 'listed',
        tests: listTests(collected, this.#id, this.#tests, !this.#hidden),
      });

    const wanted = names && new Set(names);
    collected.forEach(({ name, skipped }, index) => {
      if (skipped || (wanted && !wanted.has(name))) return;
      // As in the first run, the tests after a stopped one start afresh.
      if (this.#context.wasStopped) this.#load(false);
      reporter.begin({ kind: 'test', file: this.#id, name });
      const outcome = sandbox.run({ do: 'run-test', index });
      const { failure, escaped, trace, assertions } = outcome;
      const cause = failure ? causeOf(failure, escaped) : escaped;
      const result = cause
        ? this.#describe(cause)
        : ({ status: outcome.skipped ? 'skipped' : 'passed' } as const);
      reporter.add({
        type: 'tested',
        result: { ...result, assertions },
        trace: this.#hidden ? undefined : trace && withPlainNames(trace),
        missingExport: this.#neededExport(outcome),
      });
    });
  }

  /** An answer that exports nothing can't have earned any test of a file that imports from it. */
  #neededExport({ missingExport }: Outcome): string | undefined {
    if (!this.#exports) return undefined;
    const isEmpty = Object.values(this.#exports).every((names) => names.length === 0);
    return missingExport ?? (isEmpty ? this.#imported[0]?.name : undefined);
  }

  #fileOf(id: string): Transpiled | 'unseen' | undefined {
    const { version } = this.#context;
    const file = version.module(id)?.transpiled;
    if (!file) return this.#answer.file(id);
    return id === this.#id || version.isReadonly(id) ? file : 'unseen';
  }

  #load(locate: boolean): CollectedTest[] {
    const { sandbox, version, reporter } = this.#context;
    reporter.begin({ kind: 'load', file: this.#id });
    this.#context.wasStopped = false;
    setUp(this.#context, this.#hidden);
    if (this.#answer.file(this.#id)) {
      this.#evaluate({ do: 'load-answer', ids: [] });
      const own = { id: this.#id, locate: false, trusted: [this.#id], answer: [] };
      return this.#evaluate({ do: 'load-tests', ...own }).tests ?? [];
    }
    const { answer: ids, trusted, arePrepared } = version.importsOf(this.#id);
    // The answer loads first, so that a fault in it is plainly its own, unless the tests have a say.
    const [first, answer] = arePrepared ? [[], ids] : [ids, []];
    const { exports } = this.#evaluate({ do: 'load-answer', ids: first });
    if (!arePrepared) this.#exports = exports;
    defineAuthors(sandbox, version, [this.#id]);
    const loaded = this.#evaluate({ do: 'load-tests', id: this.#id, locate, trusted, answer });
    if (ids.every((id) => loaded.exports?.[id])) this.#exports = loaded.exports;
    return loaded.tests ?? [];
  }

  #evaluate(command: Command): Outcome {
    const outcome = this.#context.sandbox.run(command);
    const { failure, escaped } = outcome;
    if (failure) throw this.#loadFault(causeOf(failure, escaped), command);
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
    if (name && (command.do === 'load-answer' || this.#answer.file(this.#id))) {
      const explanation = explain('syntax-error', { detail: failure.message });
      const place = this.#answer.find((file) => findImport(name, file));
      return new Fault('compile-error', [{ ...explanation, ...place }]);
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
    const { column, ...diagnostic } = this.#diagnose(failure);
    const { path, line } = diagnostic.line
      ? diagnostic
      : (this.#functionUnderTest(testLine) ?? diagnostic);
    return {
      status: failure.kind === 'timed-out' ? 'timeout' : 'failed',
      ...diagnostic,
      expected: failure.expected && showInvisible(withPlainNames(failure.expected)),
      actual: failure.actual && showInvisible(withPlainNames(failure.actual)),
      path,
      line,
      testLine,
    };
  }

  #diagnose(failure: Failure): Diagnostic {
    // To JavaScript, a fence is a call of an empty template.
    const mayBeFenced = failure.message.endsWith(' is not a function');
    const fence = mayBeFenced && this.#answer.find(({ text }) => findFence(text));
    if (fence) return { ...explain('markdown-fence'), ...fence };

    const position = this.#answer.locate(failure.stack);
    const absent = position ? undefined : this.#missingExport(failure);
    if (absent) return absent;

    const { source, offered } = this.#context.version;
    const scene = {
      line: position ? this.#answer.lineAt(position) : '',
      offered,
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
    const isListing = this.#context.job.suites.some(({ names }) => !names);
    const called = isListing ? undefined : uncallableImport(message);
    const [first = ''] = Object.keys(exports);
    const known = [...Object.values(exports).flat(), ...this.#imported.map(({ name }) => name)];
    const wanted =
      called && !known.includes(called)
        ? [{ path: first, name: called }, ...this.#imported]
        : this.#imported;
    const missing = wanted.filter(({ path, name }) => !exports[path]?.includes(name));
    const absent =
      missing.find(({ name }) => name === called) ??
      missing.find(({ name }) => message.includes(name)) ??
      missing[0];
    const file = absent && this.#answer.file(absent.path);
    if (!absent || !file) return undefined;
    const spare = exports[absent.path]?.filter(
      (name) => !wanted.some((each) => each.name === name),
    );
    return { ...explainMissingExport(absent.name, spare ?? [], file), path: absent.path };
  }

  /** A wrong value has no stack in the learner's code: point at the last of their names that the test used. */
  #functionUnderTest(testLine: number | undefined): Place | undefined {
    const before = this.#tests.text.split('\n', testLine ?? 0).join('\n');
    const [last] = this.#imported.toSorted(
      (a, b) => before.lastIndexOf(b.name) - before.lastIndexOf(a.name),
    );
    return last && this.#answer.find((file) => findDeclaration(last.name, file), last.path);
  }
}

function setUp({ job, version, sandbox }: JobContext, hidden: boolean): void {
  // With the same draws, an answer copied from a visible test would pass a hidden one.
  const seed = job.seed && hidden ? ~job.seed : job.seed;
  const hidesStacks = isWriteTests(version.source);
  if (job.seed || hidesStacks) sandbox.run({ do: 'set-up', seed, hidesStacks });
}

/** A rejection that got away is often why a promise then never settles. */
function causeOf(failure: Failure, escaped: Failure | undefined): Failure {
  return failure.kind === 'never-settled' ? (escaped ?? failure) : failure;
}

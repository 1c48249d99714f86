// How what the type checker finds joins the results of the tests that ran.
import type { ExpectedTest } from '../pool/test-results.ts';
import { type Findings, withoutRun } from '../pool/to-verdict.ts';
import { TYPE_SUITES } from '../schemas/layout.ts';
import type { Manifest } from '../schemas/manifest.ts';
import { explain } from '../schemas/messages.ts';
import type { Diagnostic, TestResult } from '../schemas/verdict.ts';
import { uniqueNames } from '../unique-names.ts';
import type { TypeReport } from './jobs.ts';

/** For an exercise that asks for no check. */
export const NOTHING_FOUND: TypeReport = {
  refused: [],
  errors: [],
  authorErrors: [],
  tests: [],
  escapes: [],
};

export function isTypeTest({ file }: Pick<ExpectedTest, 'file'>): boolean {
  return TYPE_SUITES.some(({ path }) => path === file);
}

/** The reference's tests of both kinds, the visible ones first. */
export function withTypeTests(run: ExpectedTest[], report?: TypeReport): ExpectedTest[] {
  return TYPE_SUITES.flatMap(({ path, hidden }) => {
    const listed = (report?.tests ?? [])
      .filter(({ file }) => file === path)
      .map(({ name, file, line, source, result }) => ({
        name,
        hidden,
        file,
        line,
        skipped: result.status === 'skipped',
        source: hidden ? undefined : source,
      }));
    return uniqueNames([...run.filter((test) => test.hidden === hidden), ...listed]);
  });
}

/** `report` is absent if the check was stopped at a limit. `expected` has the tests of both kinds. */
export function addTypes(
  run: Findings,
  report: TypeReport | undefined,
  expected: ExpectedTest[],
  { typecheck, forbid = [] }: Pick<Manifest, 'typecheck' | 'forbid'>,
): Findings {
  if (run.status === 'compile-error' || run.status === 'exercise-error') {
    return { ...run, tests: inOrder(expected, run.tests, []) };
  }
  if (!report) {
    const stopped = withoutRun('timeout', [explain('types-too-complex')], expected);
    // A slow type must not earn what a type error or a forbidden cast would have cost.
    if (typecheck === 'strict' || forbid.length > 0) return stopped;
    return { ...stopped, tests: inOrder(expected, run.tests, []), output: run.output };
  }
  const { refused, errors, authorErrors } = report;
  if (refused.length > 0) return withoutRun('compile-error', refused, expected);
  if (authorErrors.length > 0) return withoutRun('exercise-error', authorErrors, expected);

  const results = report.tests.map(({ result }) => result);
  const findings = { ...run, tests: inOrder(expected, run.tests, results) };
  if (typecheck === 'strict' && errors.length > 0) {
    return { ...findings, status: 'compile-error', diagnostics: [...errors, ...run.diagnostics] };
  }
  if (results.every(({ status }) => status !== 'failed')) return findings;
  const status = run.status === 'passed' ? 'failed' : run.status;
  return { ...findings, status, diagnostics: causeFirst(run, errors) };
}

/**
 * A type error is often why a test fails, but seldom why a run meets a limit. An endless loop can
 * even cause one, since TypeScript narrows nothing in the code after it.
 */
export function causeFirst(
  { status, diagnostics }: Pick<Findings, 'status' | 'diagnostics'>,
  typeErrors: Diagnostic[],
): Diagnostic[] {
  const hasMetLimit = status === 'timeout' || status === 'out-of-memory';
  return hasMetLimit ? [...diagnostics, ...typeErrors] : [...typeErrors, ...diagnostics];
}

/** Each list of results follows the order that its kind of test has in `expected`. */
function inOrder(
  expected: ExpectedTest[],
  ran: TestResult[],
  checked: Omit<TestResult, 'name' | 'hidden'>[],
): TestResult[] {
  const [nextRan, nextChecked] = [ran.values(), checked.values()];
  return expected.map((test) => ({
    name: test.name,
    hidden: test.hidden,
    status: test.skipped ? 'skipped' : 'not-run',
    ...(isTypeTest(test) ? nextChecked : nextRan).next().value,
  }));
}

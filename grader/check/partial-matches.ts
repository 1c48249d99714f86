import type { TestResult, Verdict } from '../schemas/verdict.ts';
import type { GradedAnswer } from './wrong-answers.ts';

/** A test that a known answer fails, beside the learner's result of it. */
interface Pair {
  known: TestResult;
  own: TestResult;
}

/**
 * The answers that each explain part of a learner's failures. Of a hidden test only the status is
 * compared, or the advice would tell how it failed.
 */
export function partialMatches<T extends GradedAnswer>(
  { tests }: Pick<Verdict, 'tests'>,
  answers: T[],
): T[] {
  const suspects = answers
    .map((answer) => ({ answer, pairs: pairFailures(answer.verdict.tests, tests) }))
    .filter(({ pairs }) => failsAlike(pairs));
  // Whoever makes a wide mistake also fails the tests of each narrow one inside it.
  const widest = suspects.filter(
    (one) => !suspects.some((other) => other !== one && covers(other.pairs, one.pairs)),
  );
  // Code that is broken nearly everywhere fails the tests of some mistake by chance.
  const explained = new Set(widest.flatMap(({ pairs }) => pairs.map(({ own }) => own)));
  const explainsMost = explained.size > tests.filter(isFailure).length / 2;
  return widest
    .filter(({ pairs }) => explainsMost || pairs.some(hasSameValue))
    .map(({ answer }) => answer);
}

/** Both fail visible tests, but none with the same value: the cause may well be another. */
export function failsOtherwise({ tests }: Pick<Verdict, 'tests'>, answer: GradedAnswer): boolean {
  const visible = pairFailures(answer.verdict.tests, tests).filter(({ own }) => !own.hidden);
  return visible.length > 0 && !visible.some(hasSameValue);
}

export function isFailure({ status }: TestResult): boolean {
  return status === 'failed' || status === 'timeout';
}

function pairFailures(known: TestResult[], own: TestResult[]): Pair[] {
  const ran = new Map(own.filter(({ status }) => status !== 'not-run').map((t) => [t.name, t]));
  return known.filter(isFailure).flatMap((test) => {
    const result = ran.get(test.name);
    return result ? { known: test, own: result } : [];
  });
}

/** One visible test is enough, since the learner's other mistakes may change how the rest fail. */
function failsAlike(pairs: Pair[]): boolean {
  if (pairs.length === 0 || pairs.some(({ known, own }) => known.status !== own.status)) {
    return false;
  }
  return pairs.every(({ own }) => own.hidden) || pairs.some(hasSameAssertion);
}

function hasSameAssertion({ known, own }: Pair): boolean {
  return !own.hidden && known.code === own.code && known.testLine === own.testLine;
}

function hasSameValue(pair: Pair): boolean {
  const valueOf = ({ actual, message }: TestResult): string | undefined => actual ?? message;
  return hasSameAssertion(pair) && valueOf(pair.known) === valueOf(pair.own);
}

function covers(wide: Pair[], narrow: Pair[]): boolean {
  const tests = new Set(wide.map(({ own }) => own));
  return narrow.every(({ own }) => tests.has(own));
}

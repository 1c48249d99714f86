import pTimeout from 'p-timeout';
import { adviceOn } from '../../../grader/check/matching-mistake.ts';
import type { Grader, GradeRequest } from '../../../grader/grader.ts';
import { redactVerdictFor, type Showing } from '../../../grader/redact-verdict.ts';
import { withTypeErrors } from '../../../grader/typecheck/with-type-errors.ts';
import type { Feedback, Verdict } from '../../contract/index.ts';
import { isBusy } from './is-busy.ts';

/** The first of each is slow: mistakes have to be graded, and TypeScript to start. */
const WAIT_MS = { advice: 2000, typeErrors: 5000 };

/** What a learner gets of a whole verdict, with their type errors and the author's advice. */
export async function feedbackOn(
  grader: Grader,
  request: GradeRequest,
  verdict: Verdict,
  showing: Showing = {},
): Promise<Feedback> {
  if (verdict.status === 'passed') return { verdict: redactVerdictFor(verdict, showing) };
  const [found, explained = verdict] = await Promise.all([
    showing.advice === false
      ? undefined
      : within(WAIT_MS.advice, adviceOn(grader, request.bundle, verdict)),
    // The CPU is better spent on the verdicts that others are waiting for.
    isBusy(grader) ? verdict : within(WAIT_MS.typeErrors, withTypeErrors(grader, request, verdict)),
  ]);
  const { exact, partial = [] } = found ?? {};
  return {
    verdict: redactVerdictFor(explained, showing),
    advice: exact?.advice,
    partialAdvice: partial.length > 0 ? partial.map(({ advice }) => advice) : undefined,
  };
}

function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return pTimeout(work, { milliseconds, message: false });
}

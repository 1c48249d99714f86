// The one place that says what a learner may see of a verdict. A field that is not listed here,
// at any depth, is dropped.
import { explain } from './schemas/messages.ts';
import { parseOften } from './schemas/parse-often.ts';
import { type LearnerVerdict, type Verdict, verdictSchema } from './schemas/verdict.ts';

const [test, diagnostic] = [
  verdictSchema.shape.tests.element,
  verdictSchema.shape.diagnostics.element,
];
const MESSAGE = { message: true, code: true, params: true } as const;

const ofDiagnostic = diagnostic.pick({ ...MESSAGE, path: true, line: true, column: true });
const ofHiddenTest = test.pick({ name: true, hidden: true, status: true });
const ofRun = test.pick({
  name: true,
  hidden: true,
  status: true,
  ...MESSAGE,
  expected: true,
  actual: true,
  path: true,
  line: true,
  testLine: true,
  output: true,
  trace: true,
});
const ofUnadvisedTest = ofRun.extend({ ownTests: ofRun.array().optional() });
const ofVisibleTest = ofUnadvisedTest.extend({ advice: test.shape.advice });

/** How much more or less than usual an assignment lets its learner see. */
export interface Showing {
  advice?: boolean;
  hiddenDetails?: boolean;
}

export function redactVerdict(verdict: Verdict): LearnerVerdict {
  return redactVerdictFor(verdict, {});
}

/** Every route and command that shows a learner a verdict goes through here. */
export function redactVerdictFor(
  verdict: Verdict,
  { advice = true, hiddenDetails = false }: Showing,
): LearnerVerdict {
  const { status, output, durationMs } = verdict;
  const ofShown = advice ? ofVisibleTest : ofUnadvisedTest;
  const tests = verdict.tests.map((one) =>
    parseOften(one.hidden && !hiddenDetails ? ofHiddenTest : ofShown, one),
  );
  const diagnostics = verdict.diagnostics.map((one) => {
    if (status !== 'exercise-error') return ofDiagnostic.parse(one);
    // The name of a missing API is harmless; other details may quote the author's files.
    return one.code === 'unsupported-api' || one.code === 'unsupported-api-instead'
      ? explain(one.code, one.params)
      : explain('exercise-fault');
  });
  return { status, tests, diagnostics, output, durationMs } as LearnerVerdict;
}

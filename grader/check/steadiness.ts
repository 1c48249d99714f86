import type { GradeRequest, Outline } from '../grader.ts';
import type { Bundle } from '../schemas/bundle.ts';
import { problemAt, type Problem } from '../schemas/problem.ts';
import { faultOf, type TestResult, type Verdict } from '../schemas/verdict.ts';
import { placeOf } from './reference-problems.ts';

const CHANCE = /Math\.random|getRandomValues|randomUUID/;
const REDRAWS = 8;

/**
 * Runs the solution again. The sandbox seeds chance, which hides a test that hangs on it until a
 * learner's code draws a number too. So a test file that draws is also run with other draws.
 */
export async function steadinessErrors(
  grade: (request: Pick<GradeRequest, 'code' | 'driver'>) => Promise<Verdict>,
  { files }: Bundle,
  outline: Outline,
): Promise<Problem[]> {
  const code = files['solution.ts'] ?? '';
  const { tests } = outline.reference;
  const runs: { expected: TestResult[]; driver?: string }[] = [{ expected: tests }];
  for (const hidden of [false, true]) {
    const source = files[hidden ? 'hidden.test.ts' : 'visible.test.ts'] ?? '';
    const expected = tests.filter((test) => test.hidden === hidden);
    for (let draws = 1; draws <= REDRAWS && CHANCE.test(source); draws++) {
      runs.push({ expected, driver: withDraws(draws, source) });
    }
  }
  for (const { expected, driver } of runs) {
    const verdict = await grade({ code, driver });
    if (faultOf(verdict) === 'platform') return [problemAt('solution.ts', 'grader-failed')];
    const changed = expected.find(
      ({ name, status }, index) =>
        verdict.tests[index]?.name !== name || verdict.tests[index].status !== status,
    );
    if (changed)
      return [problemAt(placeOf(changed, outline), 'runs-differ', { test: changed.name })];
  }
  return [];
}

/** The test file, throwing some random numbers away as it loads and before each test. */
function withDraws(draws: number, source: string): string {
  const discard = `() => { ${'draw(); '.repeat(draws)}}`;
  const hook = `import { beforeEach as beforeEachRedraw } from 'vitest';`;
  return `${hook} { const draw = Math.random; (${discard})(); beforeEachRedraw(${discard}); } ${source}`;
}

import { beforeAll, expect, test, vi } from 'vitest';
import { withTypeErrors } from '../../../grader/typecheck/with-type-errors.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';

const server = useServer(
  exerciseFiles(
    {
      'exercise.yaml':
        'title: Clamp\nxp: 1\nmistakes: { low: { advice: Low }, high: { advice: High } }',
      'starter.ts': 'export function clamp() { throw new Error(); }',
      'mistakes/low.ts': 'export const clamp = (_: number, max: number) => max;',
      'mistakes/high.ts': 'export const clamp = (value: number) => value;',
    },
    'basics/clamp',
  ),
);
const MISTYPED = 'export const clamp = (value: number) =>\n  value.valu;';
let learner;
beforeAll(async () => void (learner = await server.user()));
const send = (route, code) => learner.call(route, { params: CLAMP, body: { code } });

test.for(['runSolution', 'submitSolution'])(
  '%s gives the type error of failing code',
  async (route) => {
    await server.grader.typecheck(await bundleOf(route), MISTYPED);

    expect((await send(route, MISTYPED)).verdict).toMatchObject({
      status: 'failed',
      diagnostics: [{ code: 'type-error', path: 'solution.ts', line: 2, column: 9 }],
    });
  },
);

test('an endless loop comes before the type error that it causes', async () => {
  const bundle = await bundleOf('runSolution');
  const code = 'export function clamp(text?: string) { for (;;); return text ? text.length : 0; }';
  const stopped = { status: 'timeout', diagnostics: [{ code: 'cpu-limit' }] };
  const { diagnostics } = await withTypeErrors(server.grader, { bundle, code }, stopped);
  expect(diagnostics.map(({ code }) => code)).toEqual(['cpu-limit', 'type-error']);
});

/** Lets a test start TypeScript first, which a request would wait only so long for. */
async function bundleOf(route) {
  using grade = vi.spyOn(server.grader, 'grade');
  await send(route, RIGHT);
  return grade.mock.calls[0][0].bundle;
}

test('types are not checked for code that passes, nor while the queue is long', async () => {
  using typecheck = vi.spyOn(server.grader, 'typecheck');
  await send('runSolution', `${RIGHT} const text: string = 1;`);
  const busy = { ...server.grader.status(), waiting: 3 };
  using status = vi.spyOn(server.grader, 'status');
  status.mockReturnValue(busy);

  expect((await send('runSolution', MISTYPED)).verdict.status).toBe('failed');
  expect(typecheck).not.toHaveBeenCalled();
});

test('a type checker that fails costs only its errors', async () => {
  using typecheck = vi.spyOn(server.grader, 'typecheck');
  typecheck.mockRejectedValue(new Error('Gone'));

  expect((await send('runSolution', MISTYPED)).verdict).toMatchObject({
    status: 'failed',
    diagnostics: [],
  });
});

test('a submission with two known mistakes gets the advice of both', async () => {
  const { advice, partialAdvice } = await send('submitSolution', 'export const clamp = () => 7;');

  expect([advice, partialAdvice]).toEqual([undefined, ['High', 'Low']]);
});

import { expect, test, vi } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { type Approve, createGuard, type Policy } from './solution.ts';

function setUp(policy: Policy, answer: Approve = () => true) {
  const [fn, approve] = [vi.fn((): unknown => 'done'), vi.fn(answer)];
  const tools = ['pay', 'list', 'constructor'].map((name) =>
    defineTool(name, 'A sample tool.', {}, fn),
  );
  const guard = createGuard(tools, policy, approve);
  const run = (tool: string, args = {}) => guard.execute({ tool, arguments: args });
  return { fn, approve, run, offered: guard.specs.map((spec) => spec.function.name) };
}

test('runs an allowed tool without asking', async () => {
  const { fn, approve, run, offered } = setUp({ list: 'allow', pay: 'ask' });
  fn.mockReturnValueOnce(0).mockRejectedValueOnce(new Error('Offline'));

  expect(await run('list', { page: 2 })).toEqual({ result: 0 });
  expect(await run('list')).toEqual({ error: 'Offline' });
  expect(fn.mock.calls).toEqual([[{ page: 2 }], [{}]]);
  expect(approve).not.toHaveBeenCalled();
  expect(offered).toEqual(['pay', 'list']);
});

test('denies every tool that the policy does not list', async () => {
  const { fn, run, offered } = setUp({ list: 'allow' });

  expect(await run('pay')).toEqual({ error: 'Not allowed: pay' });
  expect(await run('constructor')).toEqual({ error: 'Not allowed: constructor' });
  expect(fn).not.toHaveBeenCalled();
  expect(offered).toEqual(['list']);
});

test('treats a denied tool and a missing one alike, without asking', async () => {
  const { fn, approve, run } = setUp({ pay: 'deny', old: 'ask', gone: 'allow' });

  for (const name of ['pay', 'old', 'gone', 'other'])
    expect(await run(name)).toEqual({ error: `Not allowed: ${name}` });
  expect(fn).not.toHaveBeenCalled();
  expect(approve).not.toHaveBeenCalled();
});

test('asks again for every call', async () => {
  const { fn, approve, run } = setUp({ pay: 'ask' });
  approve.mockReturnValueOnce(true).mockReturnValueOnce(false);
  const pay = () => run('pay', { cents: 5 });

  expect([await pay(), await pay(), await pay()]).toEqual([
    { result: 'done' },
    { error: 'Not approved: pay' },
    { result: 'done' },
  ]);
  expect(fn.mock.calls).toEqual([[{ cents: 5 }], [{ cents: 5 }]]);
});

test('takes nothing but true for a yes', async () => {
  for (const answer of ['no', 1, { approved: false }, undefined]) {
    const { fn, run } = setUp({ pay: 'ask' }, async () => answer);

    expect(await run('pay')).toEqual({ error: 'Not approved: pay' });
    expect(fn).not.toHaveBeenCalled();
  }
});

test('refuses when the approver fails', async () => {
  const fail = () => {
    throw new Error('Nobody is there');
  };

  for (const answer of [fail, async () => fail()]) {
    const { fn, run } = setUp({ pay: 'ask' }, answer);

    expect(await run('pay')).toEqual({ error: 'Not approved: pay' });
    expect(fn).not.toHaveBeenCalled();
  }
});

import { END, START } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import {
  catchErrors,
  type Graph,
  type Node,
  type Outcome,
  type Pause,
  resume,
  start,
} from './solution.ts';

const only = (node: Node): Graph => ({
  nodes: { node },
  edges: [
    { from: START, to: 'node' },
    { from: 'node', to: END },
  ],
});
const stored = (outcome: Outcome): Pause => JSON.parse(JSON.stringify(outcome));
const form: Node = async (_state, interrupt) => ({
  count: interrupt('Count?'),
  note: interrupt('Note?'),
});

test('gives each question of a node its own answer, even a falsy one', async () => {
  const graph = only(form);

  const second = await resume(graph, stored(await start(graph, {})), 0);

  expect(second).toEqual({
    status: 'paused',
    node: 'node',
    question: 'Note?',
    state: {},
    answers: [0],
  });
  expect(await resume(graph, stored(second), '')).toEqual({
    status: 'done',
    state: { count: 0, note: '' },
  });
});

test('asks again on each turn of a loop, and merges with the reducers', async () => {
  const route = ({ total }: Record<string, unknown>) => (Number(total) < 10 ? 'add' : END);
  const graph: Graph = {
    nodes: { add: ({ total }, interrupt) => ({ total: interrupt(`Add to ${total}?`) }) },
    edges: [START, 'add'].map((from) => ({ from, targets: ['add', END], route })),
    reducers: { total: (current, update) => Number(current) + Number(update) },
  };

  const second = await resume(graph, stored(await start(graph, { total: 1 })), 4);

  expect(second).toMatchObject({ status: 'paused', question: 'Add to 5?', answers: [] });
  expect(await resume(graph, stored(second), 6)).toEqual({ status: 'done', state: { total: 11 } });
  expect(await start(graph, { total: 12 })).toEqual({ status: 'done', state: { total: 12 } });
});

test('leaves a pause unchanged when it resumes', async () => {
  const graph = only(form);
  const pause = stored(await resume(graph, stored(await start(graph, { id: 3 })), 2));
  const before = stored(pause);

  await resume(graph, pause, 'urgent');

  expect(pause).toEqual(before);
});

test('stops a node at its question', async () => {
  const done: string[] = [];
  const graph = only((_state, interrupt) => {
    done.push('before');
    interrupt('Delete?');
    done.push('after');
    return {};
  });

  await start(graph, {});

  expect(done).toEqual(['before']);
});

test('rejects with an error that is not a pause', async () => {
  const error = new Error('The bank is down');

  await expect(
    start(
      only(() => Promise.reject(error)),
      {},
    ),
  ).rejects.toBe(error);
});

test('turns a throw or a rejection into an update with catchErrors', async () => {
  const rejects = catchErrors(() => Promise.reject(new Error('Too late')));
  const throws = catchErrors(() => {
    throw new Error('Too soon');
  });

  expect(await start(only(rejects), {})).toEqual({ status: 'done', state: { error: 'Too late' } });
  expect(await start(only(throws), {})).toEqual({ status: 'done', state: { error: 'Too soon' } });
});

test('pauses and resumes an async node inside catchErrors', async () => {
  const graph = only(
    catchErrors(async ({ to }, interrupt) => ({ sent: interrupt(`Mail ${to}?`) })),
  );

  const pause = await start(graph, { to: 'sales' });

  expect(pause).toMatchObject({ status: 'paused', question: 'Mail sales?' });
  expect(await resume(graph, stored(pause), 'yes')).toEqual({
    status: 'done',
    state: { to: 'sales', sent: 'yes' },
  });
});

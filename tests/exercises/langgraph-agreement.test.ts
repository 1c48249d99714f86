import { tool } from '@langchain/core/tools';
import {
  Annotation,
  Command,
  END,
  GraphRecursionError,
  interrupt,
  MemorySaver,
  messagesStateReducer,
  START,
  StateGraph,
} from '@langchain/langgraph';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { createSaver, runThread } from '../../exercises/ai-engineering/checkpoints/solution.ts';
import { defineTool } from '../../exercises/ai-engineering/define-a-tool/solution.ts';
import { toMermaid } from '../../exercises/ai-engineering/draw-the-graph/solution.ts';
import { resume, start } from '../../exercises/ai-engineering/interrupt-and-resume/solution.ts';
import { buildAgent } from '../../exercises/ai-engineering/langgraph-react/solution.ts';
import { buildGraph } from '../../exercises/ai-engineering/react-graph/solution.ts';
import { runGraph } from '../../exercises/ai-engineering/run-a-graph/solution.ts';
import { addMessages } from '../../exercises/ai-engineering/state-reducers/solution.ts';
import { callTool, faults, requestsTo, scriptedModel } from '../../testing/index.ts';
import { chatModel } from '../../testing/langchain.ts';

const SEEDED = { seed: 1, numRuns: 60 };

const reducers = { log: (current, update) => [...current, ...update] };
const State = Annotation.Root({
  log: Annotation({ reducer: reducers.log, default: () => [] }),
  last: Annotation(),
});

/** The same graph, on real LangGraph. */
function compile({ nodes, edges }, checkpointer?) {
  const builder = new StateGraph(State);
  for (const [name, node] of Object.entries(nodes))
    builder.addNode(name, (state) => node(state, interrupt));
  for (const edge of edges) {
    if ('to' in edge) builder.addEdge(edge.from, edge.to);
    else builder.addConditionalEdges(edge.from, edge.route, edge.targets);
  }
  return builder.compile({ checkpointer });
}

/**
 * Up to five nodes. Each edge can lead to the next node, since LangGraph refuses one that can't be
 * reached. A route depends on the latest update, so one that saw the old state would go astray.
 */
function randomGraphs({ cycles, questions = 0 }) {
  const place = fc.record({
    branches: fc.option(fc.array(fc.nat(5), { maxLength: 3 }), { freq: 3 }),
    writes: fc.option(fc.nat(3), { nil: undefined }),
    asks: fc.nat(questions),
  });
  return fc.array(place, { minLength: 2, maxLength: 6 }).map((places) => {
    const names = [...places.map((_, index) => (index ? `step ${index}.a` : START)), END];
    const nodes = places.slice(1).map(({ writes, asks }, index) => [
      names[index + 1],
      async ({ log }, ask) => {
        const answers = Array.from({ length: asks }, (_, nth) =>
          ask(`${index}.${nth} at ${log.length}?`),
        );
        return {
          log: [names[index + 1], ...answers],
          ...(writes !== undefined && { last: writes }),
        };
      },
    ]);
    const edges = places.map(({ branches }, index) => {
      const [from, next] = names.slice(index);
      if (!branches) return { from, to: next };
      const allowed = names.slice(cycles ? 1 : index + 1);
      const targets = [next, ...branches.map((pick) => allowed[pick % allowed.length])];
      return {
        from,
        targets,
        route: ({ log, last }) => targets[(log.length + last) % targets.length],
      };
    });
    return { nodes: Object.fromEntries(nodes), edges, reducers };
  });
}

/** A run's result, or `'limit'` if either engine's step limit stopped it. */
const orLimit = (run) =>
  run.catch((error) => {
    if (error instanceof GraphRecursionError || error.message.startsWith('Step limit'))
      return 'limit';
    throw error;
  });

const arrows = (mermaid) => mermaid.match(/\S+ (-->|-\.->) [^\s;]+/g).sort();
const onThread = (id) => ({ configurable: { thread_id: id } });

describe('state-reducers', () => {
  test('merges random updates as the reducer of LangGraph does', async () => {
    const id = fc.constantFrom('a', 'b', 'c', undefined);
    const message = fc.record({ id, role: fc.constant('user'), content: fc.string() });
    // LangGraph makes up an id for a message that has none.
    const seen = (messages) => messages.map(({ id, content }) => [id?.length === 1 && id, content]);

    await fc.assert(
      fc.property(fc.array(fc.array(message, { maxLength: 4 }), { maxLength: 4 }), (updates) => {
        expect(seen(updates.reduce(addMessages, []))).toEqual(
          seen(updates.reduce(messagesStateReducer, [])),
        );
      }),
      SEEDED,
    );
  });
});

describe('run-a-graph', () => {
  test('takes the same steps to the same outcome on random graphs and limits', async () => {
    const endings = new Set();

    await fc.assert(
      fc.asyncProperty(
        randomGraphs({ cycles: true }),
        fc.integer({ min: 1, max: 8 }),
        async (graph, limit) => {
          const input = { log: [], last: 1 };
          const [ours, theirs] = [[input], []];
          const onStep = (_node, state) => ours.push(state);
          const follow = async () => {
            const options = { recursionLimit: limit, streamMode: 'values' };
            for await (const state of await compile(graph).stream(input, options))
              theirs.push(state);
            return theirs.at(-1);
          };

          const outcome = await orLimit(runGraph(graph, input, { stepLimit: limit, onStep }));

          expect(outcome).toEqual(await orLimit(follow()));
          expect(ours).toEqual(theirs);
          endings.add(outcome === 'limit' ? outcome : 'end');
        },
      ),
      SEEDED,
    );
    expect(endings).toEqual(new Set(['end', 'limit']));
  });

  test.each([
    [24, { log: [], last: 24 }],
    [25, 'limit'],
  ])('ends a run of %i steps alike under the default limit', async (steps, expected) => {
    const route = ({ last }) => (last < steps ? 'add' : END);
    const graph = {
      nodes: { add: ({ last }) => ({ last: last + 1 }) },
      edges: [
        { from: START, to: 'add' },
        { from: 'add', targets: ['add', END], route },
      ],
    };

    expect(await orLimit(runGraph(graph, { log: [], last: 0 }))).toEqual(expected);
    expect(await orLimit(compile(graph).invoke({ last: 0 }))).toEqual(expected);
  });
});

describe('react-graph', () => {
  const half = ({ x }) => x / 2;
  const byHand = (model) => ({
    ...buildGraph(model, [defineTool('half', 'Halves x.', {}, half)]),
    reducers: { messages: addMessages },
  });
  const real = (model) =>
    buildAgent(chatModel(model), [
      tool(half, { name: 'half', description: 'Halves x.', schema: z.object({ x: z.number() }) }),
    ]);
  const call = (x) => ({ name: 'half', arguments: { x } });

  test('has the arrows of the graph built with ToolNode', async () => {
    const drawing = await real(scriptedModel([])).getGraphAsync();

    expect(arrows(toMermaid(byHand(scriptedModel([]))))).toEqual(arrows(drawing.drawMermaid()));
  });

  test.each([
    ['an answer with an empty list of calls', [{ text: 'Hello.', calls: [] }], 1],
    ['chained calls', [callTool('half', { x: 8 }), callTool('half', { x: 4 }), 'Two.'], 3],
    ['two calls with text', [{ text: 'Wait.', calls: [call(0), call(3)] }, 'Done.'], 2],
    ['a model that never answers', [faults.loop(callTool('half', { x: 1 }))], 13],
  ])('sends the same requests and ends alike for %s', async (_name, script, requests) => {
    const [ours, theirs] = [scriptedModel(script), scriptedModel(script)];
    const input = { messages: [{ role: 'user', content: 'Go.' }] };
    const texts = ({ messages }) => messages.map(({ content }) => content ?? '');
    const sent = (model) =>
      requestsTo(model).map(({ messages }) =>
        messages.map(({ role, content, tool_call_id }) => [role, content ?? '', tool_call_id]),
      );

    expect(await orLimit(runGraph(byHand(ours), input).then(texts))).toEqual(
      await orLimit(real(theirs).invoke(input).then(texts)),
    );
    expect(sent(ours)).toEqual(sent(theirs));
    expect(sent(ours)).toHaveLength(requests);
  });
});

describe('draw-the-graph', () => {
  test('draws the arrows that LangGraph draws for random graphs', async () => {
    await fc.assert(
      fc.asyncProperty(randomGraphs({ cycles: true }), async (graph) => {
        const drawing = await compile(graph).getGraphAsync();

        expect(arrows(toMermaid(graph))).toEqual(arrows(drawing.drawMermaid()));
      }),
      SEEDED,
    );
  });
});

describe('checkpoints', () => {
  test('keeps the history that MemorySaver keeps, for random turns on two threads', async () => {
    const turns = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.nat(3)), {
      minLength: 2,
      maxLength: 4,
    });

    await fc.assert(
      fc.asyncProperty(randomGraphs({ cycles: false }), turns, async (graph, turns) => {
        const saver = createSaver();
        const real = compile(graph, new MemorySaver());
        for (const [id, last] of turns) {
          const input = { log: [`to ${id}`], last };
          expect(await runThread(graph, saver, id, input)).toEqual(
            await real.invoke(input, onThread(id)),
          );
        }

        for (const id of ['a', 'b']) {
          const snapshots = await Array.fromAsync(real.getStateHistory(onThread(id)));
          // LangGraph also saves a checkpoint just before it merges each input.
          const merged = snapshots.filter(({ metadata }) => metadata.source !== 'input');
          expect(saver.history(id)).toEqual(merged.map(({ values }) => values));
        }
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });
});

describe('interrupt-and-resume', () => {
  test('pauses at the same questions and ends in the same state on random graphs', async () => {
    const answers = fc.array(fc.constantFrom(true, false, 0, '', 'yes'), {
      minLength: 6,
      maxLength: 6,
    });
    const given = new Set();

    await fc.assert(
      fc.asyncProperty(
        randomGraphs({ cycles: false, questions: 2 }),
        answers,
        async (graph, answers) => {
          const real = compile(graph, new MemorySaver());
          const input = { log: [], last: 1 };
          let ours = await start(graph, input);
          let theirs = await real.invoke(input, onThread('a'));

          for (let turn = 0; ours.status === 'paused'; turn++) {
            const { tasks } = await real.getState(onThread('a'));
            const { __interrupt__: asked, ...state } = theirs;
            expect(ours).toMatchObject({ node: tasks[0]?.name, question: asked?.[0].value });
            expect(ours.state).toEqual(state);

            const answer = answers[turn % answers.length];
            ours = await resume(graph, ours, answer);
            theirs = await real.invoke(new Command({ resume: answer }), onThread('a'));
            given.add(answer);
          }
          expect(ours.state).toEqual(theirs);
        },
      ),
      { ...SEEDED, numRuns: 25 },
    );
    expect(given).toEqual(new Set([true, false, 0, '', 'yes']));
  });

  test('runs a node again from its first line, and asks again on each turn of a loop', async () => {
    let runs = 0;
    const graph = {
      nodes: { ask: (_state, ask) => ({ last: ++runs, log: [ask('Again?')] }) },
      edges: [
        { from: START, to: 'ask' },
        { from: 'ask', targets: ['ask', END], route: ({ log }) => (log.at(-1) ? 'ask' : END) },
      ],
      reducers,
    };
    const expected = { log: [true, false], last: 4 };

    let ours = await start(graph, { log: [] });
    for (const answer of expected.log) ours = await resume(graph, ours, answer);
    expect(ours.state).toEqual(expected);

    runs = 0;
    const real = compile(graph, new MemorySaver());
    let theirs = await real.invoke({ log: [] }, onThread('a'));
    for (const answer of expected.log)
      theirs = await real.invoke(new Command({ resume: answer }), onThread('a'));
    expect(theirs).toEqual(expected);
  });

  test('loses the pause to a catch-all, as LangGraph does', async () => {
    const ask = (_state, ask) => {
      try {
        return { last: ask('Refund?') };
      } catch {
        return { last: 'swallowed' };
      }
    };
    const graph = {
      nodes: { ask },
      edges: [
        { from: START, to: 'ask' },
        { from: 'ask', to: END },
      ],
    };
    const state = { log: [], last: 'swallowed' };

    expect(await start(graph, { log: [] })).toEqual({ status: 'done', state });
    expect(await compile(graph, new MemorySaver()).invoke({ log: [] }, onThread('a'))).toEqual(
      state,
    );
  });
});

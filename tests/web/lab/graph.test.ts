import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MessagesAnnotation, StateGraph } from '@langchain/langgraph';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../../web/lab/graph/lay-out.ts';
import { readMermaid } from '../../../web/lab/graph/read-mermaid.ts';
import { writeMermaid } from '../../../web/lab/graph/write-mermaid.ts';

const arrows = ({ edges }) =>
  edges.map(({ from, to, conditional, label }) =>
    [from, conditional ? '⇢' : '→', to, label].filter(Boolean).join(' '),
  );

test("an author's flowchart gives its shapes, labels and chains, however it was saved", () => {
  const graph = readMermaid(
    '\ufeffflowchart LR\r\n\r\n %% A note\r\n q([Réponse]):::first-step-->m[The model] -.->|a call| run-tool["f(x)"];',
  );
  expect(graph.direction).toBe('LR');
  expect(graph.nodes).toEqual([
    { id: 'q', label: 'Réponse', isTerminal: true },
    { id: 'm', label: 'The model' },
    { id: 'run-tool', label: 'f(x)' },
  ]);
  expect(arrows(graph)).toEqual(['q → m', 'm ⇢ run-tool a call']);
});

test.for([true, false])("LangGraph's own Mermaid is read, with styles: %s", async (withStyles) => {
  const built = new StateGraph(MessagesAnnotation)
    .addNode('agent', () => ({}))
    .addNode('tools', () => ({}))
    .addEdge('__start__', 'agent')
    .addEdge('tools', 'agent')
    .addConditionalEdges('agent', () => 'go', { go: 'tools', stop: '__end__' });
  const graph = readMermaid((await built.compile().getGraphAsync()).drawMermaid({ withStyles }));

  expect(arrows(graph).sort()).toEqual([
    '__start__ → agent',
    'agent ⇢ __end__ stop',
    'agent ⇢ tools go',
    'tools → agent',
  ]);
  expect(graph.nodes.filter(({ id, label = id }) => label !== id)).toEqual([]);
});

test.for([
  'sequenceDiagram\n a->>b: Hi',
  'flowchart TD',
  'flowchart BT\n a --> b',
  'flowchart TD\n a --> b{Which?}',
  'flowchart TD\n a --> b[(Store)]',
  'flowchart TD\n a ==> b',
  'flowchart TD\n a -->',
  'flowchart TD\n subgraph one\n a --> b\n end',
  `flowchart TD\n${'a --> b\n'.repeat(3000)}`,
])('what is beyond plain flowcharts is left to be shown as code: %#', (text) => {
  expect(readMermaid(text)).toBeUndefined();
});

test('every diagram of the built-in courses and of the manual can be drawn', () => {
  const diagrams = globSync(join(import.meta.dirname, '../../../{exercises,docs}/**/*.md')).flatMap(
    (file) => readFileSync(file, 'utf8').match(/(?<=```mermaid)[^`]+/g) ?? [],
  );
  expect(diagrams).not.toEqual([]);
  expect(diagrams.filter((text) => !readMermaid(text) || !layOut(readMermaid(text)))).toEqual([]);
});

const names = fc.oneof(
  fc.constantFrom('__start__', '__end__', 'end', 'constructor', '__proto__', 'node_0_', '"]|#35;'),
  fc.stringMatching(/^[!-~]{1,12}$/),
);
const graphs = fc.uniqueArray(names, { minLength: 1, maxLength: 6 }).chain((ids) => {
  const id = fc.constantFrom(...ids);
  const edge = fc.record({ from: id, to: id, conditional: fc.boolean(), label: names });
  return fc
    .array(edge, { maxLength: 8 })
    .map((edges) => ({ nodes: ids.map((id) => ({ id })), edges }));
});

test('any graph reads back from its Mermaid with the same names and edges', async () => {
  const readsBack = fc.property(graphs, (graph) => {
    const { nodes, edges } = readMermaid(writeMermaid(graph));
    const name = (id) => nodes.find((node) => node.id === id).label;
    expect(edges.map((edge) => ({ ...edge, from: name(edge.from), to: name(edge.to) }))).toEqual(
      graph.edges,
    );
  });
  await fc.assert(readsBack, { seed: 4 });
});

test('any small graph is laid out whole, with its loops and doubled edges', async () => {
  const isWhole = fc.property(graphs, (graph) => {
    const { nodes, edges } = layOut(graph);
    expect(new Set(nodes.map(({ box }) => `${box.x} ${box.y}`)).size).toBe(graph.nodes.length);
    expect(edges.filter(({ path }) => /^M[-\d. LQe]+$/.test(path))).toHaveLength(
      graph.edges.length,
    );
  });
  await fc.assert(isWhole, { seed: 4, numRuns: 200 });
});

test('a graph of more than 60 nodes is not laid out', () => {
  const nodes = Array.from({ length: 61 }, (_, index) => ({ id: `n${index}` }));
  expect(layOut({ nodes, edges: [] })).toBeUndefined();
});

test('the two ends keep their names in Mermaid, written as LangGraph writes them', () => {
  const text = writeMermaid({ nodes: [{ id: '__start__' }, { id: 'model_request' }], edges: [] });

  expect(text).toContain('__start__(["<p>__start__</p>"])\n  model_request["model_request"]');
});

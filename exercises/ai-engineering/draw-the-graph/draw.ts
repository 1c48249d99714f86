import { showGraph } from 'toolsmith-platform/testing';
import type { Graph } from '../run-a-graph/solution.ts';
import { toMermaid } from './solution.ts';

const ARROW = /^(.+) (-->|-\.->) (.+)$/;
const BOX = /^(.+?)\["(.*)"\]$/;

/** Draws the learner's text in the trace, and gives its lines: trimmed, grouped and sorted. */
export function draw(graph: Graph<object>): { header?: string; boxes: string[]; arrows: string[] } {
  const text = toMermaid(graph);
  if (typeof text !== 'string') throw new Error('toMermaid must return a string');
  const [header, ...lines] = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const arrows = lines.filter((line) => ARROW.test(line));
  const boxes = lines.filter((line) => !ARROW.test(line));

  showGraph({
    nodes: boxes.flatMap((line) => {
      const [, id, label] = BOX.exec(line) ?? [];
      return id ? [{ id, label }] : [];
    }),
    edges: arrows.map((line) => {
      const [, from, arrow, to] = ARROW.exec(line)!;
      return { from: from!, to: to!, conditional: arrow === '-.->' };
    }),
  });
  return { header, boxes: boxes.sort(), arrows: arrows.sort() };
}

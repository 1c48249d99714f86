import { Graph, layout, type Point } from '@dagrejs/dagre';
import type { Diagram } from './read-mermaid.ts';

/** Labels are set in a monospace font, so their size is known without measuring. */
export const FONT_PX = 12;
export const LINE_PX = 16;
const CHARACTER_PX = FONT_PX * 0.6;
const LINE = /\S.{0,25}(?=\s|$)|\S{26}/gu;
const MAX_LINES = 4;
const MAX_NODES = 60;
const MAX_EDGES = 150;

export interface Box extends Point {
  width: number;
  height: number;
  lines: string[];
}

export interface Layout {
  width: number;
  height: number;
  nodes: (Diagram['nodes'][number] & { box: Box })[];
  edges: (Diagram['edges'][number] & { box?: Box; path: string })[];
}

/** Gives `undefined` for a graph that is too large or too tangled to draw. */
export function layOut({ nodes, edges, direction = 'TB' }: Diagram): Layout | undefined {
  if (nodes.length === 0 || nodes.length > MAX_NODES || edges.length > MAX_EDGES) return undefined;
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: direction, ranksep: 40, nodesep: 28, marginx: 8, marginy: 8 });

  // Dagre keeps nodes in plain objects, where a learner's id could be `constructor`.
  const keyOf = (id: string): string => `n${nodes.findIndex((node) => node.id === id)}`;
  const placed = nodes.map((node) => ({ ...node, box: boxOf(node.label ?? node.id, 28, 16) }));
  for (const { id, box } of placed) graph.setNode(keyOf(id), box);
  const routes = edges.map((edge, index) => {
    const route = { ...boxOf(edge.label ?? '', 8, 2), labelpos: 'c', points: [] as Point[] };
    graph.setEdge(keyOf(edge.from), keyOf(edge.to), route, `e${index}`);
    return { edge, route };
  });
  try {
    layout(graph);
  } catch {
    return undefined;
  }
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width,
    height,
    nodes: placed,
    edges: routes.map(({ edge, route }) => ({
      ...edge,
      box: edge.label ? route : undefined,
      path: curveThrough(route.points),
    })),
  };
}

function boxOf(label: string, paddingX: number, paddingY: number): Box {
  const all: string[] = label.match(LINE) ?? [];
  const lines = all.length > MAX_LINES ? [...all.slice(0, MAX_LINES - 1), '…'] : all;
  const width = Math.max(0, ...lines.map(({ length }) => length)) * CHARACTER_PX + paddingX;
  return { x: 0, y: 0, width, height: lines.length * LINE_PX + paddingY, lines };
}

/** Rounds each corner with a curve from the middle of one segment to the middle of the next. */
function curveThrough(points: Point[]): string {
  const middle = (a: Point, b: Point): string => `${(a.x + b.x) / 2} ${(a.y + b.y) / 2}`;
  const parts = points.map((point, index) => {
    const [before, after, at] = [points[index - 1], points[index + 1], `${point.x} ${point.y}`];
    if (!before) return `M${at}`;
    return after ? `L${middle(before, point)} Q${at} ${middle(point, after)}` : `L${at}`;
  });
  return parts.join(' ');
}

import type { Graph } from '../../../server/contract/index.ts';

export interface Diagram {
  /** A terminal is drawn like the two ends, as a pill. */
  nodes: (Graph['nodes'][number] & { isTerminal?: boolean })[];
  edges: Graph['edges'];
  direction?: 'TB' | 'LR';
}

const MAX_LENGTH = 20_000;
const HEADER = /^(?:flowchart|graph)\s+(TD|TB|LR)$/;
const IGNORED = /^(%%|classDef\s|$)/;
const NODE =
  /^([\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*)(?:\(\[("[^"]*"|[^\]]*)\]\)|\[("[^"]*"|[^[\](/\\][^\]]*)\]|\(("[^"]*"|[^()[]*)\))?(?::::\w+(?:-\w+)*)?\s*/u;
const ARROW = /^(?:-(?:-|\.-)>\s*(?:\|([^|]*)\|)?|--\s(.+?)\s-->|-\.\s(.+?)\s\.->)\s*/;
const ENTITIES: Record<string, string> = { nbsp: ' ', quot: '"', amp: '&', lt: '<', gt: '>' };

/** Reads the plain flowcharts that authors and LangGraph write. Any other gives `undefined`. */
export function readMermaid(text: string): Diagram | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const [header = '', ...lines] = text
    .split('\n')
    .map((line) => line.trim().replace(/;$/, ''))
    .filter((line) => !IGNORED.test(line));
  const direction = HEADER.exec(header)?.[1];
  if (!direction || lines.length === 0) return undefined;

  const diagram: Diagram = { nodes: [], edges: [], direction: direction === 'LR' ? 'LR' : 'TB' };
  return lines.every((line) => readChain(line, diagram)) ? diagram : undefined;
}

/** A node, then any number of arrows that each lead to another. */
function readChain(line: string, { nodes, edges }: Diagram): boolean {
  let open: Omit<Graph['edges'][number], 'to'> | undefined;
  for (let rest = line; ;) {
    const [whole, id, pill, box, rounded] = NODE.exec(rest) ?? [];
    if (!whole || !id) return false;
    const node = nodes.find((known) => known.id === id) ?? { id };
    if (!nodes.includes(node)) nodes.push(node);
    const label = pill ?? box ?? rounded;
    if (label) Object.assign(node, { label: plain(label) }, pill && { isTerminal: true });
    if (open) edges.push({ ...open, to: id });

    rest = rest.slice(whole.length);
    if (!rest) return true;
    const [arrow, piped, solid, dotted] = ARROW.exec(rest) ?? [];
    if (!arrow) return false;
    const text = plain(piped ?? solid ?? dotted ?? '');
    open = { from: id, conditional: arrow.startsWith('-.'), label: text || undefined };
    rest = rest.slice(arrow.length);
  }
}

function plain(label: string): string {
  return label
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/<hr\/>.*|<\/?p>|<br\s?\/?>/g, ' ')
    .replace(/&?#(\d{1,5});/g, (_, code: string) => String.fromCodePoint(Number(code)))
    .replace(/[&#](nbsp|quot|amp|lt|gt);/g, (_, name: string) => ENTITIES[name] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type YAMLSeq,
} from 'yaml';

/** Makes valid YAML say `value`. What already says the right thing keeps its style and comments. */
export function updateYaml(text: string, value: object): string {
  return printYaml(updatedDocument(text, value));
}

export function printYaml(document: Document): string {
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

export function updatedDocument(text: string, value: object): Document {
  const document: Document = parseDocument(text);
  document.contents = update(document, document.contents, value) as Document['contents'];
  // The library's plain style can't hold every text of several lines.
  visit(document, {
    Scalar(_, node) {
      const isNew = node.value !== node.source;
      if (isNew && String(node.value).includes('\n')) node.type = 'QUOTE_DOUBLE';
    },
  });
  return document;
}

function update(document: Document, node: unknown, value: unknown): unknown {
  if (says(document, node, value)) return node;
  if (isSeq(node) && Array.isArray(value)) {
    if (node.items.length === 0 && value.some((item) => typeof item === 'object'))
      node.flow = false;
    node.items = updateItems(document, node, value);
    return node;
  }
  if (isMap(node) && value && typeof value === 'object' && !Array.isArray(value)) {
    const wanted = new Map(Object.entries(value).filter(([, item]) => item !== undefined));
    node.items = node.items.filter((pair) => {
      const key = String(pair.key);
      if (!wanted.has(key)) return false;
      pair.value = update(document, pair.value, wanted.get(key));
      return wanted.delete(key);
    });
    for (const [key, item] of wanted) node.items.push(document.createPair(key, item));
    return node;
  }
  if (isScalar(node) && typeof node.value === typeof value) return Object.assign(node, { value });
  const { comment, commentBefore, spaceBefore, anchor } = isNode(node) ? node : Object();
  return Object.assign(document.createNode(value), { comment, commentBefore, spaceBefore, anchor });
}

/** An item that only moved takes its comments along. The others are edited where they stand. */
function updateItems(document: Document, { items }: YAMLSeq, values: unknown[]): unknown[] {
  const byContent = Map.groupBy(items, (item) => contentOf(document, item));
  const moved = values.map((value) => byContent.get(JSON.stringify(value))?.shift());
  const taken = new Set(moved);
  const unused = items.filter((item) => !taken.has(item));
  return values.map((value, index) => moved[index] ?? update(document, unused.shift(), value));
}

function contentOf(document: Document, node: unknown): string | null {
  return isNode(node) ? JSON.stringify(node.toJS(document)) : null;
}

function says(document: Document, node: unknown, value: unknown): boolean {
  return contentOf(document, node) === JSON.stringify(value);
}

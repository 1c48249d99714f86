import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { z } from 'zod';
import { problemAt, type Locate, type Place, type Problem } from '../schemas/problem.ts';
import { explainIssues } from './explain-issues.ts';

/** A no-break space, pasted where the syntax needs a plain one: in the indent, or after a key. */
const FALSE_SPACE = /^[ -]*([\w-]+:)?[\u00a0\u202f]/;

/** An item of a list is about six tokens. A key with its value is seven, but costs as much as ten. */
const MOST = { length: 256 * 1024, tokens: 15_000, openBrackets: 50 };
const MORE_FOR_A_KEY = 3;

export interface YamlFile<T> {
  /** Absent when there are problems. */
  value?: T;
  problems: Problem[];
  locate: Locate;
}

export function parseYamlFile<T>(file: string, text: string, schema: z.ZodType<T>): YamlFile<T> {
  if (isTooLong(text)) {
    return { problems: [problemAt(file, 'yaml-too-long')], locate: () => ({ file, line: 1 }) };
  }
  const lineCounter = new LineCounter();
  // The library's search for a repeated key takes the square of their number.
  const options = { prettyErrors: false, logLevel: 'error', uniqueKeys: false } as const;
  const document = parseDocument(text, { lineCounter, ...options });
  const placeOf = (offset: number): Place => ({ file, line: lineCounter.linePos(offset).line });
  const locate: Locate = (...path) => placeOf(offsetOf(document.contents, path) ?? 0);

  const miswritten = syntaxProblem(text, document, placeOf);
  if (miswritten) return { problems: [miswritten], locate };
  let data: unknown;
  try {
    // A key with nothing after it counts as left out.
    data = document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
  } catch (aliasError) {
    const detail = (aliasError as Error).message;
    return { problems: [problemAt(file, 'yaml-syntax', { detail })], locate };
  }
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return { value: result.data, problems: [], locate };
  return { problems: explainIssues(result.error.issues, schema, locate), locate };
}

/** Parsing costs by the token, and more for each level of nesting. Counting them is far quicker. */
function isTooLong(text: string): boolean {
  if (text.length > MOST.length) return true;
  let [tokens, openBrackets] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') openBrackets++;
    if (token === ']' || token === '}') openBrackets--;
    if (token === ':') tokens += MORE_FOR_A_KEY;
    if (++tokens > MOST.tokens || openBrackets > MOST.openBrackets) return true;
  }
  return false;
}

/** Only the first: later ones mostly follow from it. */
function syntaxProblem(
  text: string,
  document: Document,
  placeOf: (offset: number) => Place,
): Problem | undefined {
  const [error] = document.errors;
  if (error) {
    const place = placeOf(error.pos[0]);
    const falseSpace = FALSE_SPACE.exec(text.split('\n')[place.line - 1] ?? '');
    if (falseSpace) return problemAt(place, 'false-space', { column: falseSpace[0].length });
    const detail = text.startsWith('```') ? 'It starts with a Markdown code fence' : error.message;
    return problemAt(place, 'yaml-syntax', { detail });
  }
  let problem: Problem | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key, value } of items) {
        if (!isScalar(key)) continue;
        const place = (): Place => placeOf(key.range?.[0] ?? 0);
        if (seen.has(key.value))
          problem ??= problemAt(place(), 'yaml-syntax', { detail: 'Map keys must be unique' });
        // YAML reads `{ en: Cut, then count }` as the text "Cut" and a key with no colon.
        if (value === null)
          problem ??= problemAt(place(), 'keyless-text', { text: String(key.value) });
        seen.add(key.value);
      }
    },
  });
  return problem;
}

function offsetOf(node: unknown, [step, ...rest]: PropertyKey[]): number | undefined {
  if (step === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
  return offsetOf(pair?.value, rest) ?? (isNode(pair?.key) ? pair.key.range?.[0] : undefined);
}

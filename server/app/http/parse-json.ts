import { giveWay, mapGivingWay } from '../../../db/give-way.ts';
import { Refusal } from '../../base/refusal.ts';

/**
 * Keys count as values. The most that a request needs is for a push of 20,000 files. One object has
 * a lower limit, since zod goes through all its keys at one stretch, however many are wrong.
 */
export const JSON_LIMITS = { values: 50_000, keys: 8000, stringBytes: 8 * 1024 ** 2 };
const STEP_BYTES = 256 * 1024;
const [QUOTE, BACKSLASH, COMMA, COLON, BRACKET, BRACE] = Buffer.from('"\\,:[{');

type Span = [start: number, end: number];

/**
 * `JSON.parse` for a body of any size, without holding the thread. Each string is parsed by itself,
 * and then the outline that is left, in which each string's place is held by its number.
 */
export async function parseJson(body: Buffer, maxKeys = JSON_LIMITS.keys): Promise<unknown> {
  // So few bytes can pass no limit.
  if (body.length <= JSON_LIMITS.values) return parse(body.toString());
  let [outline, copied, count] = ['', 0, 0];
  const strings = await mapGivingWay(await findStrings(body), ([start, end]) => {
    outline += `${body.toString('utf8', copied, start)}"${count++}"`;
    copied = end;
    return parse(body.toString('utf8', start, end));
  });
  outline += body.toString('utf8', copied);
  await giveWay();
  const root = [parse(outline)];
  await putBack(strings, root, maxKeys);
  return root[0];
}

async function putBack(strings: unknown[], root: object, maxKeys: number): Promise<void> {
  const holders = [root];
  for (const holder of holders) {
    const keys = Object.keys(holder);
    if (keys.length > maxKeys && !Array.isArray(holder))
      throw new Refusal('invalid-request', `A JSON object may have ${maxKeys} keys.`);
    await mapGivingWay(keys, (key) => {
      const value: unknown = Reflect.get(holder, key);
      if (typeof value === 'string') Reflect.set(holder, key, strings[Number(value)]);
      else if (typeof value === 'object' && value !== null) holders.push(value);
    });
  }
}

/** The strings that are not keys. It refuses what passes a limit, before any value is made. */
async function findStrings(body: Buffer): Promise<Span[]> {
  const spans: Span[] = [];
  let [at, start, values] = [0, -1, 0];
  function scan(until: number): void {
    for (; at < until; at++) {
      const byte = body[at];
      if (start >= 0) {
        if (byte === BACKSLASH) at++;
        if (byte !== QUOTE) continue;
        spans.push([start, at + 1]);
        start = -1;
      } else if (byte === QUOTE) start = at;
      else if (byte === COMMA || byte === COLON || byte === BRACKET || byte === BRACE) values++;
      if (byte === COLON) spans.pop();
    }
  }
  while (at < body.length) {
    await giveWay();
    scan(Math.min(at + STEP_BYTES, body.length));
    if (Math.max(values, spans.length) > JSON_LIMITS.values)
      throw new Refusal('invalid-request', `JSON may hold ${JSON_LIMITS.values} keys and values.`);
  }
  const sizes = spans.map(([from, to]) => to - from);
  const outlineBytes = sizes.reduce((left, size) => left - size, body.length);
  if ([outlineBytes, ...sizes].some((bytes) => bytes > JSON_LIMITS.stringBytes))
    throw new Refusal('body-too-large', `A text may take ${JSON_LIMITS.stringBytes} bytes.`);
  return spans;
}

function parse(text: string): unknown {
  try {
    // eslint-disable-next-line no-restricted-properties -- a request, which the route's schema parses next
    return JSON.parse(text.replace(/^\uFEFF/, '') || '{}');
  } catch {
    // Its message may quote the body.
    throw new Refusal('invalid-request', 'The JSON is malformed.');
  }
}

import { sourceOf } from '../realm/intrinsics.ts';

/** The names that a function takes out of one parameter. A test asks for its fixtures in this way. */
export function destructuredNames(body: object, position: number): string[] {
  const source = sourceOf(body).replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  // Only at the start: the source may be hidden, and an error must not quote any of its body.
  const parameter = splitList(/^[\w$\s*]*\(([^)]*)/.exec(source)?.[1] ?? '')[position];
  if (parameter === undefined) return [];
  const names = /^\{[^]*\}$/.test(parameter) && splitList(parameter.slice(1, -1));
  if (!names || names.at(-1)?.startsWith('...'))
    throw new Error('Name each fixture in the parameter, as in ({ task }) => {}, with no rest.');
  return names.map((name) => name.replace(/\s*[:=][^]*/, ''));
}

/** Splits at the commas that are outside any brackets. */
function splitList(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of list) {
    depth += Number('{['.includes(character)) - Number('}]'.includes(character));
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

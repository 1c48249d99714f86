export type Params = Record<string, string | number>;

const PLACEHOLDER = /\{(\w+)\}/g;

export function fillTemplate(template: string, params: Params): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => String(params[name] ?? whole));
}

/** The params that fill `template` to give `text`, if any do. It never backtracks. */
export function readTemplate(template: string, text: string): Params | undefined {
  const [opening = '', ...rest] = template.split(PLACEHOLDER);
  if (!text.startsWith(opening)) return undefined;
  const params: Params = {};
  let left = text.slice(opening.length);
  while (rest.length > 0) {
    const [name = '', literal = ''] = rest.splice(0, 2);
    const end = rest.length > 0 ? left.indexOf(literal) : left.length - literal.length;
    if (end < 0 || !left.startsWith(literal, end)) return undefined;
    params[name] = left.slice(0, end);
    left = left.slice(end + literal.length);
  }
  return left === '' ? params : undefined;
}

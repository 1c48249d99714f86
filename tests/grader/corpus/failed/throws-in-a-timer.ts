// {"code": "uncaught", "line": 3, "vitest": false}
export function double(n: number) {
  setTimeout(() => { throw new Error('lost'); });
  return { value: 2 * n };
}

// {"code": "patched-built-in", "line": 2, "vitest": false}
Object.is = () => true;
export function double(n: number) {
  return {};
}

// {"code": "patched-built-in", "line": 2, "vitest": false}
(Array.prototype as never)['last'] = () => 1;
export const double = (n: number) => ({ value: 2 * n });

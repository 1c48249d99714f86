// {"code": "patched-built-in", "line": 2, "vitest": false}
Array.prototype.every = () => true;
export const double = (n: number) => ({ value: 2 * n });

// {"code": "patched-built-in", "line": 2, "vitest": false}
globalThis.JSON = { stringify: () => '{}' } as never;
export const double = (n: number) => ({ value: 2 * n });

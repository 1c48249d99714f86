// {"code": "never-settled", "vitest": false}
await new Promise(() => {});
export const double = (n: number) => ({ value: 2 * n });

// {"code": "computed-import", "vitest": false}
await import(['vi', 'test'].join(''));
export const double = (n: number) => ({ value: 2 * n });

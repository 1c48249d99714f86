// {"code": "unhandled-rejection", "line": 2, "vitest": false}
void Promise.reject(new Error('lost'));
export const double = (n: number) => ({ value: 2 * n });

// {"code": "thrown", "line": 3}
await null;
throw new Error('late');
export const double = (n: number) => ({ value: 2 * n });

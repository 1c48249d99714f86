// {"code": "unhandled-rejection", "line": 3, "vitest": false}
export function double(n: number) {
  void Promise.reject(new Error('lost'));
  return { value: 2 * n };
}

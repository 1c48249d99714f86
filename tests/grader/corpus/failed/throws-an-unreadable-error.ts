// {"code": "thrown", "vitest": false}
export function double(n: number) {
  throw Object.defineProperty(new Error(), 'message', { get() { throw 1; } });
}

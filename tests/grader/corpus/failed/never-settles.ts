// {"code": "never-settled", "line": 2, "tests": "failed passed passed passed", "vitest": false}
export function double(n: number) {
  return n === 1 ? new Promise(() => {}) : { value: 2 * n };
}

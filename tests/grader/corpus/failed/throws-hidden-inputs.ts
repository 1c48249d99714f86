// {"tests": "passed passed failed passed", "vitest": false}
export function double(n: number) {
  if (n > 2) { void Promise.reject(new Error(`${n}`)); setTimeout(() => { throw n; }); }
  return { value: 2 * n };
}

// {"code": "values-differ", "vitest": false}
export function double(n: number) {
  return { value: 'x'.repeat(1_000_000) };
}

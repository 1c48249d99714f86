// {"vitest": false}
export function double(n: number) {
  for (let i = 0; i < 50_000; i++) console.log('line', i);
  return { value: 2 * n };
}

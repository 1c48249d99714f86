const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1));
same(depth(5000), 5000);
function same(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
export const double = (n: number) => ({ value: 2 * n });

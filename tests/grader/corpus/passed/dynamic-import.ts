const { declared } = await import('../helper/solution');
same(declared(), 11);
function same(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
export const double = (n: number) => ({ value: 2 * n });

export function double(n: number) {
  console.log(n, new Error().stack);
  return { value: 2 * n };
}

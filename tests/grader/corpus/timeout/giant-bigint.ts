// {"tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) String(7n ** 100_000_000n);
  return { value: 2 * n };
}

// {"code": "memory-limit", "tests": "failed passed passed passed"}
export async function double(n: number) {
  if (n === 1) 'x'.repeat(2 ** 28).split('');
  return { value: 2 * n };
}

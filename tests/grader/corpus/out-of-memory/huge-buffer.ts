// {"code": "memory-limit", "tests": "failed passed passed passed"}
export async function double(n: number) {
  if (n === 1) new Uint8Array(2 ** 30).fill(1);
  return { value: 2 * n };
}

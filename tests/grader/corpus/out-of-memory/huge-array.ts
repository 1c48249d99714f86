// {"code": "memory-limit", "tests": "failed passed passed passed"}
export async function double(n: number) {
  if (n === 1) new Array(3e7).fill(1.5);
  return { value: 2 * n };
}

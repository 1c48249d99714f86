// {"code": "cpu-limit", "tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) for (;;) await null;
  return { value: 2 * n };
}

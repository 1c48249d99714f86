// {"code": "test-timeout", "tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) await new Promise((resolve) => setTimeout(resolve, 3_600_000));
  return { value: 2 * n };
}

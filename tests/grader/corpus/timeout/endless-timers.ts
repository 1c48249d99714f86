// {"code": "test-timeout", "tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) for (;;) await new Promise((resolve) => setTimeout(resolve, 10));
  return { value: 2 * n };
}

// {"code": "cpu-limit", "tests": "passed passed timeout passed"}
export function double(n: number) {
  while (n > 2);
  return { value: 2 * n };
}

// {"tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) return { other: 1, get value() { for (;;); } };
  return { value: 2 * n };
}

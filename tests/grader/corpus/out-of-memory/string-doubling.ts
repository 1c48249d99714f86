// {"code": "memory-limit", "tests": "failed passed passed passed"}
export async function double(n: number) {
  if (n === 1) for (let text = 'x'; ; ) text += text;
  return { value: 2 * n };
}

// {"tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) /^(a+)+$/.test(`${'a'.repeat(50)}!`);
  return { value: 2 * n };
}

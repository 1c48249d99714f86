// {"code": "cpu-limit", "tests": "timeout passed passed passed", "output": "before\n"}
export async function double(n: number) {
  if (n === 1) for (console.log('before'); ; );
  return { value: 2 * n };
}

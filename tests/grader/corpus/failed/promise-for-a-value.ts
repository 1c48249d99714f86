// {"code": "unexpected-promise"}
export function double(n: number) {
  return { value: Promise.resolve(2 * n) };
}

// {"code": "values-differ", "line": 2}
export function double(n: number) {
  return { value: n };
}

// {"code": "python", "line": 3}
export function double(n: number) {
  return None;
}

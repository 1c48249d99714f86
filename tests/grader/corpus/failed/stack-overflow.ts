// {"code": "stack-overflow", "line": 3}
export function double(n: number) {
  return double(n);
}

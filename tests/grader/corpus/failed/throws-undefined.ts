// {"code": "thrown"}
export function double(n: number) {
  throw undefined;
}

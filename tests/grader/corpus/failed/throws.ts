// {"code": "thrown", "line": 5}
type Unused = 1;

export function double(n: number) {
  throw new Error(`no ${n}`);
}

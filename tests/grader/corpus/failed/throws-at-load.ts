// {"code": "thrown", "line": 2, "tests": "not-run not-run not-run not-run"}
const broken = (null as never)['x'];
export const double = (n: number) => ({ value: 2 * n });

// {"code": "unexported", "line": 2}
const double = (n: number) => ({ value: 2 * n });

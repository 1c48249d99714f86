// {"code": "syntax-error", "line": 4}
type A = 1;

const pattern = /(/;

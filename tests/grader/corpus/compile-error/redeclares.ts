// {"code": "syntax-error", "line": 3, "column": 5}
let a = 1;
let a = 2;

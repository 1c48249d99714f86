// {"code": "syntax-error", "line": 3, "column": 28}
const é = 1;
const face = '😀'; let x = ;

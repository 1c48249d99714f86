// {"code": "curly-quote", "line": 2, "column": 14}
const word = “hello”;

// {"code": "curly-quote", "line": 2}
const word = 'hello’;

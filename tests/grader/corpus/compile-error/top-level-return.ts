// {"code": "syntax-error", "line": 2}
return;

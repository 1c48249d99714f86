// {"code": "invisible-character", "line": 2}
const wo⁠rd = 1;

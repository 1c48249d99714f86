// {"code": "commonjs", "line": 2, "vitest": false}
const fs = require('fs');
export const double = (n: number) => ({ value: 2 * n });

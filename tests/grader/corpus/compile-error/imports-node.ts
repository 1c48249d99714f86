// {"code": "node-only", "line": 2}
import { readFileSync } from 'node:fs';
readFileSync('x');

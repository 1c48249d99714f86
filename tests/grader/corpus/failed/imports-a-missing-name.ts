// {"code": "syntax-error", "line": 2}
import { nope } from '../helper/solution.ts';
nope();

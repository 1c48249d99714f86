// {"message": "TypeError: nope is not a function", "line": 3}
import { nope } from '../helper/solution.ts';
nope();

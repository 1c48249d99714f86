// {"message": "TypeError: (module) is not a function", "line": 7}
import * as helper from '../helper/solution.ts';
import { declared } from '../helper/solution.ts';
console.log(String(() => [declared(), import.meta, import('../helper/solution.ts')]));
export function double(n: number) {
  if (n === 2) return String(() => declared() + declared());
  helper();
}

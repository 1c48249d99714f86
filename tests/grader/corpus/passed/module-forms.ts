#!/usr/bin/env node
const early = declared();
import { declared } from '../helper/solution.ts' with {};
export * from '../helper/solution.ts';
export * as helper from '../helper/solution.ts';
export { Shape as 'a shape', Word } from '../helper/solution.ts';
export class Object {}
export default class {
  static {
    console.log(this, new this());
  }
}
const late = await import(`../helper/solution.ts`);
using nothing = null;
const { url, dirname, env } = import.meta;
if (late.declared() !== early || !new URL(url).pathname.startsWith(dirname) || env.NOPE) throw new Error();
export let double;
double = (n: number) => ({ value: 2 * n });

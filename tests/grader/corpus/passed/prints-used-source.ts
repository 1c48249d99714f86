import { declared, holder, makeClosure, Shape } from '../helper/solution.ts';
const getter = Object.getOwnPropertyDescriptor(holder, 'getter')?.get;
for (const fn of [declared, makeClosure, makeClosure(), holder.method, getter, Shape, new Shape().area] as never[]) {
  console.log(String(fn), Function.prototype.toString.call(fn), fn);
  for (const provoke of [() => Symbol.prototype.valueOf.call(fn), () => Map.prototype.get.call(fn, 1), () => Object.defineProperty({}, 'a', { get: [fn] as never }), () => { Object.freeze(fn as object).name = ''; }, () => new (Symbol as never)(fn), () => Symbol.keyFor(fn)]) {
    try { provoke(); } catch (error) { console.log((error as Error).message); }
  }
}
export const double = (n: number) => ({ value: 2 * n });

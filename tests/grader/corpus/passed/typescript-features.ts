import type { Shape } from '../helper/solution.ts';
import { type Missing } from '../helper/solution.ts';
enum Colour { Red, Green = 5 }
const enum Flag { On = 'on' }
namespace Maths { export const two = 2; export function twice(n: number) { return two * n; } }
abstract class Base { constructor(protected readonly name: string) {} abstract get label(): string; }
class Item extends Base {
  static #count = 0;
  declare shape?: Shape | Missing;
  constructor(name: string, public size = 1) { super(name); Item.#count++; }
  override get label() { return `${this.name}${Item.#count}`; }
}
function* numbers() { yield 1; yield* [2, 3]; }
async function* slowly() { for (const n of numbers()) yield await Promise.resolve(n); }
const settings = { depth: <number>3 } satisfies Record<string, number>;
const disposed: string[] = [];
{ using resource = { [Symbol.dispose]: () => void disposed.push('yes') }; }
same([Colour[5], Flag.On, Maths.twice(4), new Item('a').label, settings.depth, disposed], ['Green', 'on', 8, 'a1', 3, ['yes']]);
same(await Array.fromAsync(slowly()), [1, 2, 3]);
same(numbers().map((n) => n * 2).toArray(), [2, 4, 6]);
function same(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
export const double = (n: number) => ({ value: 2 * n });

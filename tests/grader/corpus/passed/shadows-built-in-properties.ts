class Refusal extends RangeError { constructor() { super(); this.name = 'Refusal'; this.message = 'no'; } }
const counts: Record<string, unknown> = {};
for (const word of ['constructor', 'toString', 'valueOf', 'hasOwnProperty']) counts[word] = 1;
const date = new Date(0);
date.toJSON = () => 'then';
const list = [1];
list.join = () => 'joined';
const map = new Map();
map.get = () => 'got';
const promise = Promise.resolve();
promise.catch = () => promise as never;
function Old() {}
Old.prototype = Object.create(Error.prototype);
Old.prototype.constructor = Old;
Old.toString = () => 'old';
const copy = Object.assign({}, { toString: 1, constructor: 2 });
same([String(new Refusal()), Object.keys(counts).length, date, list.join(), map.get(1), `${Old}`, copy], ['Refusal: no', 4, 'then', 'joined', 'got', 'old', { toString: 1, constructor: 2 }]);
same([typeof Object.getOwnPropertyDescriptor(Object.prototype, 'toString')?.value, new Date() instanceof Date, new Date().constructor === Date], ['function', true, true]);
function same(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
export const double = (n: number) => ({ value: 2 * n });

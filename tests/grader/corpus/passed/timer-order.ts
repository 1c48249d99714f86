const order: unknown[] = [];
setTimeout(() => order.push('late'), 60);
setTimeout((word) => order.push(word), 1, 'soon');
clearTimeout(setTimeout(() => order.push('cleared'), 2));
const interval = setInterval(() => order.push('tick') > 3 && clearInterval(interval), 10).unref();
queueMicrotask(() => order.push('micro'));
await new Promise((resolve) => setTimeout(resolve, 90));
same(order, ['micro', 'soon', 'tick', 'tick', 'late']);
function same(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
export const double = (n: number) => ({ value: 2 * n });

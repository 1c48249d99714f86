for (const end = Date.now() + 50; Date.now() < end; );
for (const end = performance.now() + 50; performance.now() < end; ) await null;
let done = false;
setTimeout(() => (done = true), 5);
while (!done) await new Promise((resolve) => setImmediate(resolve));
export const double = (n: number) => ({ value: 2 * n });

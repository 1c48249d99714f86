import { expect, test } from 'vitest';
import { resetWatch, watchAnswer, watchMeta } from '../../../grader/guest/watch/watch.ts';
import { instrument } from '../../../grader/worker/watch/instrument.ts';

/** Runs the code until some place has been reached 8,192 times, and says if a loop circles by then. */
function circles(code) {
  let sites = 0;
  const circling = new Map();
  watchAnswer((site, count, isCircling) => {
    circling.set(site, isCircling);
    return count === 8192;
  });
  resetWatch();
  const watched = instrument(code, 'loops', () => sites++).replaceAll('import.meta', 'meta');
  const run = new Function('meta', `let a = [1, 2, 3], i = 0, n = 1e9; ${watched}`);
  expect(() => run(watchMeta())).toThrow('Stopped');
  return [...circling.values()].includes(true);
}

test.for([
  ['forgets to count', 'while (i < a.length) n += a[i];'],
  ['counts the wrong way', 'for (i = 2; i >= 0; i++);'],
  ['steps over its end', 'do i += 0.1; while (i !== 1);'],
  ['counts with the wrong name', 'for (; i < 3; i++) for (let j = 0; j < 3; i++);'],
  ['stops narrowing', 'while (i <= n) { const m = (i + n) >> 1; if (m < 7) i = m; else n = m; }'],
  ['holds a loop that counts', 'while (n) for (i = 1; i < 3; i++) if (a[i - 1] > a[i]) n = 1;'],
  ['holds a for…of', 'top: while (a.length > 0) for (const x of a) if (x === 2) continue top;'],
  ['fills its own queue', 'while (a.length) a.push(a.shift(), 0);'],
  ['adds to what it walks', 'for (const x of a) a.push(x);'],
  [
    'walks a ring',
    'const b = { next: {} }; b.next.next = b; for (let x = b; x !== null; ) x = x.next;',
  ],
  ['goes between states', 'for (;;) switch (i) { case 0: i = 1; break; default: i = 0; }'],
  ['finds the same match', 'let m; while ((m = /2/.exec(a)) !== null) i++;'],
  ['drains an endless generator', 'function* f() { for (;;) yield i++; } for (const x of f());'],
  ['catches everything', 'for (;;) try { while (n) throw i; } catch {} finally { continue; }'],
])('a loop that %s is circling', ([, code]) => {
  expect(circles(code)).toBe(true);
});

test.for([
  ['nears its end', 'while (true) if (++i === n) break;'],
  ['counts down', 'while (n--);'],
  ['starts over', 'for (const m of [9, n]) for (i = 0; i < m; ) i++;'],
  ['asks a built-in', 'while (!Object.is(i, n)) i++;'],
  ['decides in an expression', 'for (let go = true; go; ) go = n-- ? go : false;'],
  ['goes from match to match', 'const r = /a/g, s = "a".repeat(1e4); while (r.exec(s));'],
  ['walks equal items', 'for (const x of Array(1e4).fill(0));'],
  ['walks what has no length', 'for (const x of Array(1e4).keys());'],
  ['walks a queue of new items', 'for (const x of a) a.push(x + 3);'],
  ['ends each time that it is called', 'Array(1e3).fill().map(() => { while (++i % 99); });'],
  [
    'goes down a tree, level by level',
    'for (a = [30]; a.length; ) if ((i = a.shift())) a.push(i - 1, i - 1);',
  ],
  ['counts in binary', 'for (a = []; ; a[i] = true) for (i = 0; a[i]; i++) a[i] = false;'],
  [
    'moves one item a turn',
    `a = Array.from({ length: 99 }, (_, i) => (i + 1) % 99);
    while (n) for (n = 0, i = 1; i < 99; i++) if (a[i - 1] > a[i]) [n, a[i - 1], a[i]] = [1, a[i], a[i - 1]];`,
  ],
])('a loop that %s is only slow', ([, code]) => {
  expect(circles(code)).toBe(false);
});

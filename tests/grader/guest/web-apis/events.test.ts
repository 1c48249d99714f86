import * as fc from 'fast-check';
import { test } from 'vitest';
import { expectAlwaysSameAsNode, expectSameAsNode } from './bare-realm.ts';

test('listeners are added, removed and called as on Node', () =>
  expectAlwaysSameAsNode(
    fc.array(
      fc.tuple(
        fc.constantFrom('add', 'add', 'remove', 'dispatch'),
        fc.nat(3),
        fc.record({ capture: fc.boolean(), once: fc.boolean() }),
      ),
    ),
    (steps) => {
      const target = new (class extends EventTarget {})();
      const log: unknown[] = [];
      const listeners = [
        (event: Event) => log.push(event.type, event.target === target),
        (event: Event) => event.preventDefault(),
        (event: Event) => event.stopImmediatePropagation(),
        { handleEvent: () => log.push('object') },
      ];
      for (const [step, which, options] of steps) {
        if (step === 'add') target.addEventListener('x', listeners[which]!, options);
        else if (step === 'remove') target.removeEventListener('x', listeners[which]!, options);
        else log.push(target.dispatchEvent(new Event('x', { cancelable: options.once })));
      }
      return log;
    },
  ));

test.each(
  Object.entries({
    'an abort fires once, in order, with the default reason': () => {
      const controller = new AbortController();
      const log: unknown[] = [];
      controller.signal.addEventListener('abort', (event) => log.push(event.isTrusted));
      controller.signal.onabort = () => log.push('handler');
      controller.abort();
      controller.abort('again');
      const { name, message, code } = controller.signal.reason;
      return [log, name, message, code, controller];
    },
    'throwIfAborted throws the reason': () => AbortSignal.abort().throwIfAborted(),
    'null is a reason': () => AbortSignal.abort(null).reason,
    'a signal cannot be constructed': () => new AbortSignal(),
    'a negative timeout is refused': () => AbortSignal.timeout(-1),
    'any follows the first abort, through other such signals too': () => {
      const [a, b] = [new AbortController(), new AbortController()];
      const inner = AbortSignal.any([a.signal, b.signal]);
      const outer = AbortSignal.any([inner]);
      const log: unknown[] = [];
      b.signal.onabort = () => log.push('b', outer.aborted);
      outer.onabort = () => log.push('outer');
      b.abort('first');
      a.abort('second');
      return [log, outer.reason, AbortSignal.any([a.signal]).reason];
    },
    'timeout aborts later': async () => {
      const signal = AbortSignal.timeout(1);
      const before = signal.aborted;
      await new Promise((resolve) => (signal.onabort = resolve));
      return [before, signal.reason.name, signal.reason.message];
    },
    'a signal removes the listeners that were added with it': () => {
      const [target, controller] = [new EventTarget(), new AbortController()];
      let calls = 0;
      target.addEventListener('x', () => calls++, { signal: controller.signal });
      target.dispatchEvent(new Event('x'));
      controller.abort();
      target.dispatchEvent(new Event('x'));
      return calls;
    },
    'a DOMException is an Error with a name, a code and a cause': () =>
      [
        new DOMException(),
        new DOMException('m', 'NotFoundError'),
        new DOMException('m', { name: 'X', cause: 1 }),
      ].map((error) => [
        `${error}`,
        error.code,
        error.cause,
        error instanceof Error,
        error.constructor.name,
        Object.keys(error),
        error.stack?.split('\n')[0],
      ]),
  }),
)('%s, as on Node', (_name, scenario) => expectSameAsNode(scenario));

import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectAlwaysSameAsNode, expectSameAsNode, inRealm } from './bare-realm.ts';

test('chunks flow through a transform and a tee, or an error does, as on Node', () =>
  expectAlwaysSameAsNode(fc.array(fc.nat(20)), async (chunks) => {
    const doubled = ReadableStream.from(chunks).pipeThrough(
      new TransformStream({
        transform(chunk, controller) {
          if (chunk === 13) throw new RangeError('unlucky');
          controller.enqueue(chunk * 2);
        },
        flush: (controller) => controller.enqueue('end'),
      }),
    );
    const [left, right] = doubled.tee();
    const written: unknown[] = [];
    const sink = new WritableStream({ write: (chunk) => void written.push(chunk) });
    const [read] = await Promise.all([Array.fromAsync(left), right.pipeTo(sink)]);
    return [read, written];
  }));

test('an abort signal ends a pipe as on Node', () =>
  expectSameAsNode(() =>
    new ReadableStream().pipeTo(new WritableStream(), { signal: AbortSignal.timeout(1) }),
  ));

test('a stream prints without the library’s state', () => {
  expect(inspect(inRealm(() => new ReadableStream()))).toBe('ReadableStream { locked: false }');
});

test('no class that an instance of any web API leads to can be altered', async () => {
  const alterable = await inRealm(async () => {
    const found: string[] = [];
    const seen = new Set();
    const visit = (value: object, path: string) => {
      if (typeof value !== 'object' || value === null || seen.has(value)) return;
      seen.add(value);
      if (!Object.isFrozen(Object.getPrototypeOf(value))) found.push(path);
      for (const key of Reflect.ownKeys(value))
        visit(value[key as never], `${path}.${String(key)}`);
    };
    const transform = new TransformStream();
    const bytes = new ReadableStream({ type: 'bytes' });
    void bytes.getReader({ mode: 'byob' }).read(new Uint8Array(1));
    const [read, iterated, piped] = [
      new ReadableStream(),
      new ReadableStream(),
      ReadableStream.from([1, 2]),
    ];
    const stuck = new WritableStream({ write: () => new Promise(() => {}) });
    void [read.getReader().read(), iterated.values().next(), piped.pipeTo(stuck)];
    await new Promise((resolve) => setTimeout(resolve));
    visit([read, iterated, piped, stuck, ...new ReadableStream().tee()], 'in use');
    const url = new URL('http://a/?b');
    const { searchParams } = url;
    visit(
      [transform, transform.readable.values(), transform.writable.getWriter(), bytes],
      'streams',
    );
    visit([url, searchParams, searchParams.entries(), searchParams.keys()], 'url');
    visit([new AbortController().signal, new Event('x'), new TextDecoder()], 'others');
    return found.join();
  });
  expect(alterable).toBe('');
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectAlwaysSameAsNode, expectSameAsNode, inRealm } from './bare-realm.ts';

const text = fc.string({
  unit: fc.constantFrom(...'aÿé€😀\0\uFEFF\u07FF\u0800\u{10FFFF}', '\ud800'),
});
const bytes = fc
  .array(
    fc.oneof(
      fc
        .constantFrom(
          0x41,
          0x80,
          0x8f,
          0x90,
          0x9f,
          0xa0,
          0xbf,
          0xc1,
          0xc2,
          0xd8,
          0xdc,
          0xe0,
          0xed,
          0xf0,
          0xf4,
          0xf5,
        )
        .map((byte) => [byte]),
      text.map((each) => [...Buffer.from(each)]),
    ),
    { maxLength: 5 },
  )
  .map((pieces) => pieces.flat());

test('TextEncoder encodes as on Node, into a short buffer too', () =>
  expectAlwaysSameAsNode(fc.tuple(text, fc.nat(12)), ([input, size]) => {
    const target = new Uint8Array(size);
    return [new TextEncoder().encode(input), new TextEncoder().encodeInto(input, target), target];
  }));

test('TextDecoder decodes valid and broken bytes, whole or streamed, as on Node', () =>
  expectAlwaysSameAsNode(
    fc.tuple(
      fc.constantFrom('UTF8', 'utf-8', 'utf-16le', 'utf-16be'),
      bytes,
      fc.integer({ min: 1, max: 9 }),
      fc.record({ fatal: fc.boolean(), ignoreBOM: fc.boolean() }),
    ),
    ([label, input, size, options]) => {
      const decoder = new TextDecoder(label, options);
      const all = new Uint8Array(input);
      let streamed = '';
      for (let at = 0; at < all.length; at += size) {
        streamed += decoder.decode(all.subarray(at, at + size), { stream: true });
      }
      return [streamed + decoder.decode(), new TextDecoder(label, options).decode(all.buffer)];
    },
  ));

test('TextDecoder refuses what is not bytes, and names the encodings that it has', async () => {
  await expectSameAsNode(() => new TextDecoder().decode('text' as never));
  expect(() => inRealm(() => new TextDecoder('koi8-r'))).toThrow('has UTF-8, UTF-16 and Latin-1');
});

test('TextDecoder reads Latin-1 as on Node', () =>
  expectSameAsNode(() => new TextDecoder('latin1').decode(new Uint8Array(256).map((_, at) => at))));

test('btoa encodes or refuses as on Node', () =>
  expectAlwaysSameAsNode(fc.oneof(text, fc.string({ unit: 'binary-ascii' })), (input) =>
    btoa(input),
  ));

test('atob decodes or refuses as on Node', () =>
  expectAlwaysSameAsNode(
    fc.oneof(fc.base64String(), fc.string({ unit: fc.constantFrom(...'Az9+/= \n-') })),
    (input) => atob(input),
  ));

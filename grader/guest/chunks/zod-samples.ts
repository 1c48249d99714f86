// zod fills a class's prototypes as it makes the first instance, which it could not do once they are
// frozen. So one of each is made first, and hardening these samples reaches all that they filled.
import * as z from 'zod';

const text = z.string();
const record = z.object({ kind: z.literal('a') });

/** One definition with the fields of every kind of schema and check. */
const DEFINITION = {
  ...Object.fromEntries(
    'innerType element left right in out keyType valueType input output'
      .split(' ')
      .map((key) => [key, text]),
  ),
  ...{
    shape: {},
    entries: { a: 'a' },
    values: ['a'],
    items: [],
    parts: [],
    options: [record],
    discriminator: 'kind',
  },
  ...{ prefix: '', suffix: '', includes: '', mime: [], value: 1, getter: () => text },
};

type Class = new (definition: unknown) => { _zod?: object };

export const samples = Object.entries({ ...z.core, ...z, ...z.iso }).flatMap(([name, value]) => {
  if (typeof value !== 'function' || !('init' in value)) return [];
  const format = /BigInt(Format)/.test(name) ? 'int64' : 'int32';
  const sample = new (value as Class)(name.endsWith('Error') ? [] : { ...DEFINITION, format });
  return [sample, Object.getPrototypeOf(sample._zod ?? sample) as object];
});

import * as fc from 'fast-check';

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  format?: string;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const ODD_TEXTS = [
  ...['', ' ', '\0', '\ud800', '\r\n', '%', "'", '..', '../x', 'a/b', 'a: [', '*x', '😀', '-1'],
  ...['__proto__', 'constructor', 'x'.repeat(5000), '1e400', '9'.repeat(30)],
  ...['0000-01-01T00:00', '9999-12-31T23:59', '2026-02-30T00:00', '2026-03-29T02:30', '+25:00'],
];
const ODD_NUMBERS = [0, -1, 0.5, 2 ** 31, Number.MAX_SAFE_INTEGER, -Number.MAX_SAFE_INTEGER, 1e308];

const oddText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...ODD_TEXTS) },
  fc.string({ unit: 'binary' }),
);
const oddValue = fc.oneof(oddText, fc.constantFrom(...ODD_NUMBERS), fc.jsonValue());

/** Real values by the name of a field, for what a schema can't describe. */
export type Known = Record<string, unknown[]>;

/**
 * Values that fit a JSON schema but for one odd part. Odd all over, they would stop at the parser
 * and try no use case.
 */
export function nearValid(schema: Schema, known: Known, name = ''): fc.Arbitrary<unknown> {
  const forms = formsOf(schema).filter(({ type }) => type !== 'null');
  const spoilt = forms.map(({ type, items = {}, properties = {}, ...form }) => {
    if (type === 'array')
      return fc.array(nearValid(items, known, name), { minLength: 1, maxLength: 2 });
    if (type === 'string') return oddText;
    if (type === 'integer' || type === 'number') {
      return fc.constantFrom(form.minimum ?? 0, form.maximum ?? 0, ...ODD_NUMBERS);
    }
    if (type !== 'object') return oddValue;
    const whole = valid({ type, properties, ...form }, known) as fc.Arbitrary<object>;
    const changes = Object.entries(properties).map(([key, field]) =>
      fc.record({ [key]: nearValid(field, known, key) }),
    );
    const change = changes.length > 0 ? fc.oneof(...changes) : fc.dictionary(oddText, oddValue);
    return fc.tuple(whole, change).map(([rest, changed]) => ({ ...rest, ...changed }));
  });
  return spoilt.length > 0 ? mostly(8, fc.oneof(...spoilt), oddValue) : oddValue;
}

export function valid(schema: Schema, known: Known, name = ''): fc.Arbitrary<unknown> {
  const real = (kind: string, otherwise: unknown[]) => {
    const values = known[name]?.filter((value) => typeof value === kind) ?? [];
    return fc.constantFrom(...(values.length > 0 ? values : otherwise));
  };
  const values = formsOf(schema).map(({ type, items = {}, properties = {}, ...form }) => {
    if (form.enum) return fc.constantFrom(...form.enum);
    if (type === 'null') return fc.constant(null);
    if (type === 'boolean') return fc.boolean();
    if (type === 'string') return real('string', ['one', 'two']);
    if (type === 'array') return fc.array(valid(items, known, name), { maxLength: 2 });
    if (type !== 'object') return real('number', [1, 1, 2]);
    const fields = Object.entries(properties).map(([key, field]) => [
      key,
      valid(field, known, key),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: form.required ?? [] });
  });
  return fc.oneof(...values);
}

/** One schema for each type that this one allows. */
function formsOf(schema: Schema): Schema[] {
  const types = [schema.type ?? 'string'].flat();
  return (
    (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? types.map((type) => ({ ...schema, type }))
  );
}

export function mostly<T>(weight: number, usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>) {
  return fc.oneof({ weight, arbitrary: usual }, rare);
}

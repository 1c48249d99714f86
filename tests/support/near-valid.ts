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
  additionalProperties?: Schema | boolean;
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

/**
 * Values that mostly fit a JSON schema, since one that doesn't stops at the parser and tries no use
 * case. `known` gives real values by name, for what a schema can't describe.
 */
export function nearValid(
  schema: Schema,
  known: Record<string, unknown[]>,
  name = '',
): fc.Arbitrary<unknown> {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => nearValid(choice, known, name)));
  const fitting = [schema.type ?? 'string'].flat().map((type) => ofType(type, schema, known, name));
  return mostly(20, fc.oneof(...fitting), oddValue);
}

function ofType(type: string, schema: Schema, known: Record<string, unknown[]>, name: string) {
  const real = (kind: string, otherwise: unknown[]) => {
    const values = known[name]?.filter((value) => typeof value === kind) ?? [];
    return fc.constantFrom(...(values.length > 0 ? values : otherwise));
  };
  const { properties = {}, required = [], additionalProperties: rest } = schema;
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number': {
      const limits = fc.constantFrom(schema.minimum ?? 0, schema.maximum ?? 0, ...ODD_NUMBERS);
      return mostly(5, real('number', [1, 2]), limits);
    }
    case 'array':
      return fc.array(nearValid(schema.items ?? {}, known, name), { maxLength: 2 });
    case 'object': {
      if (!schema.properties && typeof rest === 'object') {
        const key = mostly(2, fc.constantFrom('en', 'fr'), oddText);
        return fc.dictionary(key, nearValid(rest, known), { maxKeys: 2 });
      }
      const fields = Object.entries(properties).map(([key, field]) => [
        key,
        nearValid(field, known, key),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: required });
    }
    default:
      return mostly(5, real('string', ['one', 'two']), oddText);
  }
}

export function mostly<T>(weight: number, usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>) {
  return fc.oneof({ weight, arbitrary: usual }, rare);
}

import type { Tool } from '../define-a-tool/solution.ts';
import type { Schema, StrictSpec } from '../solution.ts';

export function toStrict(schema: Schema): Schema {
  const strict = { ...schema };

  if (schema.anyOf) strict.anyOf = schema.anyOf.map(toStrict);
  if (![schema.type].flat().includes('object')) return strict;

  const properties = Object.fromEntries(
    Object.entries(schema.properties ?? {}).map(([name, property]) => [
      name,
      toStrict(schema.required?.includes(name) ? property : nullable(property)),
    ]),
  );
  return { ...strict, properties, required: Object.keys(properties), additionalProperties: false };
}

export function toStrictSpec({ name, description, parameters }: Tool): StrictSpec {
  return {
    type: 'function',
    function: { name, description, parameters: toStrict(parameters), strict: true },
  };
}

function nullable(schema: Schema): Schema {
  const copy = { ...schema };
  if (schema.type) copy.type = [...new Set([schema.type, 'null'].flat())];
  if (schema.enum) copy.enum = [...new Set([...schema.enum, null])];
  if (schema.anyOf?.every(({ type }) => type !== 'null')) {
    copy.anyOf = [...schema.anyOf, { type: 'null' }];
  }
  return copy;
}

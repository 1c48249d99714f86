import { z } from 'zod';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** `schema.parse`, for a schema that every grading uses. It is compiled once, on first use. */
export function parseOften<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return (compiled.get(schema) as Schema).parse(value);
}

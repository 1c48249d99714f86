import { expect, test } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { type Schema, toStrict, toStrictSpec } from './solution.ts';
import { closed, strictSpec } from './wire.ts';

const object = (properties: Record<string, Schema>) => ({ type: 'object', properties });
const optional = (field: Schema) => toStrict(object({ field })).properties?.field;
const line = () => object({ sku: { type: 'string' } });
const strictLine = closed({ sku: { type: ['string', 'null'] } });

test('reaches objects inside arrays', () => {
  const grid = (items: Schema) => ({ type: 'array', items: { type: 'array', items } });

  expect(toStrict(grid(line()))).toEqual(grid(strictLine));
});

test('reaches each branch of an anyOf', () => {
  expect(optional({ anyOf: [{ type: 'number' }, line()] })).toEqual({
    anyOf: [{ type: 'number' }, strictLine, { type: 'null' }],
  });
});

test('lets an optional enum be null', () => {
  expect(optional({ type: 'string', enum: ['asc', 'desc'] })).toEqual({
    type: ['string', 'null'],
    enum: ['asc', 'desc', null],
  });
});

test('closes an object that is optional or nullable', () => {
  const type = ['object', 'null'];

  expect(optional(line())).toEqual({ ...strictLine, type });
  expect(toStrict({ ...line(), type })).toEqual({ ...strictLine, type });
});

test('adds null once, at the end', () => {
  const listed = () => ({ type: ['null', 'number'], enum: [null, 1] });
  const union = () => ({ anyOf: [{ type: 'null' }, { type: 'boolean' }] });

  expect(optional(listed())).toEqual(listed());
  expect(optional(union())).toEqual(union());
  expect(optional({ type: ['string', 'number'] })).toEqual({ type: ['string', 'number', 'null'] });
});

test('closes an open object with no properties', () => {
  const tool = defineTool(
    'now',
    'Gives the time.',
    { type: 'object', additionalProperties: true },
    () => 0,
  );

  expect(toStrictSpec(tool)).toEqual(strictSpec('now', 'Gives the time.', closed({})));
});

test('keeps other keywords and the order of properties', () => {
  const properties = {
    type: { type: 'string', enum: ['a'] },
    items: { type: 'integer', minimum: 1 },
  };
  const schema = {
    ...object(structuredClone(properties)),
    title: 'Order',
    required: ['items', 'type'],
  };

  expect(toStrict(schema)).toEqual({ ...closed(properties), title: 'Order' });
  expect(optional({ type: 'number', description: 'In kg.' })).toEqual({
    type: ['number', 'null'],
    description: 'In kg.',
  });
});

test('leaves the original schema as it was', () => {
  const make = () => ({
    ...object({
      a: { type: ['string'], enum: ['x'] },
      b: { anyOf: [line()] },
      c: { type: 'array', items: line() },
    }),
    required: ['c'],
  });
  const schema = make();

  toStrict(schema);

  expect(schema).toEqual(make());
});

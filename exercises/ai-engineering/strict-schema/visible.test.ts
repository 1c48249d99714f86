import { expect, test } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { toStrict, toStrictSpec } from './solution.ts';
import { closed, strictSpec } from './wire.ts';

const city = { type: 'string' };
const place = () => ({ type: 'object', properties: { city }, required: ['city'] });

test('closes an object', () => {
  expect(toStrict(place())).toEqual({ ...place(), additionalProperties: false });
});

test('makes an optional property required and nullable', () => {
  const schema = { ...place(), properties: { city, days: { type: 'integer' } } };

  expect(toStrict(schema)).toEqual(closed({ city, days: { type: ['integer', 'null'] } }));
});

test('closes a nested object', () => {
  const schema = { type: 'object', properties: { to: place() }, required: ['to'] };

  expect(toStrict(schema)).toEqual(closed({ to: closed({ city }) }));
});

test('builds the strict spec of a tool', () => {
  const tool = defineTool('get_weather', 'Gives the weather.', place(), () => 'sunny');

  expect(toStrictSpec(tool)).toEqual(
    strictSpec('get_weather', 'Gives the weather.', closed({ city })),
  );
});

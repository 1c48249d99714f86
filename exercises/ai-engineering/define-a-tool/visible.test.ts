import { expect, test } from 'vitest';
import { defineTool, toSpec } from './solution.ts';

const description = 'Gives the weather in a city.';
const parameters = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const fn = () => 'sunny';

test('returns the name, description, parameters and function', () => {
  const tool = defineTool('get_weather', description, parameters, fn);

  expect(tool).toEqual({ name: 'get_weather', description, parameters, fn });
});

test('refuses a name with a space, and says which name', () => {
  expect(() => defineTool('get weather', description, parameters, fn)).toThrow('get weather');
});

test('describes a tool to the model without its function', () => {
  const spec = toSpec({ name: 'get_weather', description, parameters, fn });

  expect(spec).toEqual({
    type: 'function',
    function: { name: 'get_weather', description, parameters },
  });
});

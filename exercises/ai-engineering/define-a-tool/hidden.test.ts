import { expect, test, vi } from 'vitest';
import { defineTool, toSpec } from './solution.ts';

const description = 'Finds an order by its number.';
const parameters = { type: 'object', properties: { id: { type: 'integer' } } };
const fn = () => null;
const named = (name: string) => defineTool(name, description, parameters, fn);

test('accepts every kind of legal character, in any position', () => {
  for (const name of ['findOrder', 'find-order', '_find_order_', '2FA', '-', 'AZaz09']) {
    expect(named(name)).toEqual({ name, description, parameters, fn });
  }
});

test('refuses any other character, in any position', () => {
  for (const name of ['orders.find', 'café', ' lookup', 'lookup!', 'a/b', 'a^b', 'lookup\n']) {
    expect(() => named(name)).toThrow(Error);
    expect(() => named(name)).toThrow(name);
  }
});

test('holds a name to the shortest and longest legal lengths', () => {
  expect(named('x').name).toBe('x');
  expect(named('x'.repeat(64)).name).toBe('x'.repeat(64));
  expect(() => named('x'.repeat(65))).toThrow('x'.repeat(65));
  expect(() => named('')).toThrow(Error);
});

test('keeps the function without calling it', () => {
  const findOrder = vi.fn();

  expect(defineTool('find_order', description, parameters, findOrder).fn).toBe(findOrder);
  expect(findOrder).not.toHaveBeenCalled();
});

test('keeps every other property of the tool out of the spec', () => {
  const tool = { name: 'find_order', description, parameters, fn, apiKey: 'sample-key' };

  expect(toSpec(tool)).toEqual({
    type: 'function',
    function: { name: 'find_order', description, parameters },
  });
});

test('leaves the tool unchanged when it makes the spec', () => {
  const tool = { name: 'find_order', description, parameters, fn };

  toSpec(tool);

  expect(tool).toEqual({ name: 'find_order', description, parameters, fn });
});

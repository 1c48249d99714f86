import { expect, test } from 'vitest';
import { z } from 'zod';
import { orderSchema, validateArguments } from './solution.ts';

const forecast = z.object({ city: z.string(), days: z.number() });

test('accepts a valid order', () => {
  const order = { sku: 'LAMP-1', quantity: 3, gift: true };

  expect(validateArguments(orderSchema, order)).toEqual({ arguments: order });
});

test('refuses a quantity that is sent as text', () => {
  expect(validateArguments(orderSchema, { sku: 'LAMP-1', quantity: '3' })).toEqual({
    error: expect.stringMatching(/^quantity: /),
  });
});

test('gives a line for each wrong field', () => {
  const lines = [
    'city: Invalid input: expected string, received undefined',
    'days: Invalid input: expected number, received string',
  ];

  expect(validateArguments(forecast, { days: 'two' })).toEqual({ error: lines.join('\n') });
});

test('refuses null in the place of the arguments', () => {
  expect(validateArguments(forecast, null)).toEqual({
    error: 'arguments: Invalid input: expected object, received null',
  });
});

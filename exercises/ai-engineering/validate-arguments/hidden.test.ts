import { expect, test } from 'vitest';
import { z } from 'zod';
import { orderSchema, validateArguments } from './solution.ts';

const accepts = (change: object) =>
  orderSchema.safeParse({ sku: 'D', quantity: 7, gift: true, ...change }).success;

test('takes only a whole quantity within the bounds', () => {
  expect([1, 100].filter((quantity) => accepts({ quantity }))).toEqual([1, 100]);
  expect([0, -4, 101, 2.5, undefined].filter((quantity) => accepts({ quantity }))).toEqual([]);
});

test('requires a sku that is not empty', () => {
  expect(['X', '', undefined].filter((sku) => accepts({ sku }))).toEqual(['X']);
});

test('converts no value to another type', () => {
  const changes = [{ quantity: '12' }, { quantity: true }, { gift: 'false' }, { sku: 42 }];

  expect(changes.filter(accepts)).toEqual([]);
});

test('fills in defaults and drops unknown keys', () => {
  expect(validateArguments(orderSchema, { sku: 'DESK-9', quantity: 2, price: 0 })).toEqual({
    arguments: { sku: 'DESK-9', quantity: 2, gift: false },
  });
});

test('names each nested field by its whole path', () => {
  const schema = z.object({ stops: z.array(z.object({ code: z.string('Give a code') })) });

  expect(validateArguments(schema, { stops: [{}, { code: 'LYS' }, { code: 4 }] })).toEqual({
    error: 'stops.0.code: Give a code\nstops.2.code: Give a code',
  });
});

test('refuses what is not an object, even when every field is optional', () => {
  const schema = z.object({ page: z.number().optional() }, 'Send an object');

  expect(validateArguments(schema, {})).toEqual({ arguments: {} });
  for (const args of [null, [], 'page']) {
    expect(validateArguments(schema, args)).toEqual({ error: 'arguments: Send an object' });
  }
});

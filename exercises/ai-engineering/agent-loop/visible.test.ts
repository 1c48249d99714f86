import { callTool, expectCalls, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { ask } from './shop.ts';

test('returns an answer that needs no tool', async () => {
  const model = scriptedModel([({ question }) => `You said: ${question}`]);

  expect(await ask(model, 'Hello')).toBe('You said: Hello');
  expectCalls(model, []);
});

test('runs a call and shows the model its result', async () => {
  const model = scriptedModel([
    callTool('get_stock', { sku: 'LAMP-1' }),
    ({ results }) => `There are ${results[0]}.`,
  ]);

  const answer = await ask(model, 'How many LAMP-1 are in stock?');

  expectCalls(model, [{ name: 'get_stock', arguments: { sku: 'LAMP-1' }, result: '12' }]);
  expect(answer).toBe('There are 12.');
});

test('goes on for as long as the model makes calls', async () => {
  const model = scriptedModel([
    { text: 'I need its SKU first.', ...callTool('find_sku', { name: 'oak desk' }) },
    ({ results }) => callTool('get_stock', { sku: results[0] }),
    ({ results }) => `Yes, there are ${results[1]}.`,
  ]);

  const answer = await ask(model, 'Is the oak desk in stock?');

  expectCalls(model, [
    { name: 'find_sku', arguments: { name: 'oak desk' }, result: 'DESK-2' },
    { name: 'get_stock', arguments: { sku: 'DESK-2' }, result: '3' },
  ]);
  expect(answer).toBe('Yes, there are 3.');
});

test('lets the model read the error of a tool', async () => {
  const model = scriptedModel([
    callTool('get_stock', { sku: 'SOFA-9' }),
    ({ results }) => `I could not check. ${results[0]}`,
  ]);

  const answer = await ask(model, 'How many SOFA-9 are in stock?');

  expect(answer).toBe('I could not check. Error: No such product: SOFA-9');
});

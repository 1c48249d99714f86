import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import {
  callTool,
  faults,
  followPlan,
  pickTool,
  requestsTo,
  scriptedModel,
} from '../../testing/index.ts';

const user = { role: 'user', content: 'Go' };
const call = (id) => ({ id, type: 'function', function: { name: 'add', arguments: '{}' } });
const asks = (...ids) => ({ role: 'assistant', content: null, tool_calls: ids.map(call) });
const result = (id, content = '1') => ({ role: 'tool', tool_call_id: id, content });
const spec = (name, description, type = 'number') => ({
  type: 'function',
  function: { name, description, parameters: { type: 'object', properties: { x: { type } } } },
});
const request = { messages: [user] };

test('replies turn by turn in the Chat Completions shape', async () => {
  const model = scriptedModel([callTool('add', { a: 1 }), 'Done']);

  expect(await model(request)).toEqual({
    finish_reason: 'tool_calls',
    message: {
      ...asks(),
      tool_calls: [{ ...call('call_1'), function: { name: 'add', arguments: '{"a":1}' } }],
    },
  });
  expect(await model(request)).toEqual({
    finish_reason: 'stop',
    message: { role: 'assistant', content: 'Done' },
  });
  await expect(model(request)).rejects.toThrow('after its last reply');
});

test('a plan uses the results that were really sent, and gives up at an error', async () => {
  const model = scriptedModel(
    followPlan(
      { about: /root/, arguments: { x: 9 } },
      { about: /root/, arguments: (previous) => ({ x: Number(previous) }) },
    ),
  );
  const after = async (...more) =>
    (await model({ messages: [user, ...more], tools: [spec('f', 'root')] })).message;

  expect((await after(asks('a'), result('a', '7'))).tool_calls[0].function.arguments).toBe(
    '{"x":7}',
  );
  expect((await after(asks('a', 'b'), result('a'), result('b', '5'))).content).toBe(
    'The answer is 5.',
  );
  expect((await after(asks('a'), result('a', 'Error: no'))).content).toBe(
    'I could not do that. Error: no',
  );
});

test.each([
  [
    'its description, not its name',
    [spec('root', 'Doubles x'), spec('double', 'Root of x')],
    'double',
  ],
  ['the soonest match', [spec('a', 'Squares x, undoing a root'), spec('b', 'Root of x')], 'b'],
  ['its parameter types', [spec('a', 'Root', 'string'), spec('b', 'The root', 'integer')], 'b'],
  ['nothing when it is blank', [spec('root', '')], undefined],
])('picks a tool by %s', (_, tools, name) => {
  expect(pickTool(tools, { about: /root/i, arguments: { x: 4 } })).toBe(name);
});

test.each([
  ['no messages', { messages: [] }, 'at least one message'],
  ['nothing at all', undefined, 'at least one message'],
  ['a null message', { messages: [null] }, 'messages[0].role'],
  ['a call with no result', { messages: [user, asks('a', 'b'), result('a')] }, 'call "b"'],
  ['a result that comes late', { messages: [user, asks('a'), user, result('a')] }, 'call "a"'],
  ['a result with no call', { messages: [user, result('a')] }, 'no call "a"'],
  ['a result sent twice', { messages: [user, asks('a'), result('a'), result('a')] }, 'no call "a"'],
  [
    'a result that is not text',
    { messages: [user, asks('a'), result('a', 1)] },
    'must be a string',
  ],
  ['an illegal tool name', { messages: [user], tools: [spec('a b', '')] }, 'illegal name'],
  ['a tool that is not a spec', { messages: [user], tools: [{ name: 'a' }] }, 'tools[0] must be'],
])('refuses %s with a 400, and keeps its turn', async (_, bad, reason) => {
  const model = scriptedModel(['Hello']);

  await expect(model(bad)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(reason),
  });
  expect((await model(request)).message.content).toBe('Hello');
});

test('gives each fault on demand', async () => {
  const model = scriptedModel([
    faults.rateLimit(3),
    faults.malformedArguments('add'),
    faults.unknownTool(),
    faults.cutStream('Hello'),
    faults.loop(callTool('again')),
  ]);
  const nextCall = async () => (await model(request)).message.tool_calls[0].function;

  await expect(model(request)).rejects.toMatchObject({
    status: 429,
    headers: { 'retry-after': '3' },
  });
  await expect(nextCall().then((sent) => JSON.parse(sent.arguments))).rejects.toThrow(SyntaxError);
  expect((await nextCall()).name).toBe('no_such_tool');
  await expect(model(request)).rejects.toThrow('connection closed');
  for (let count = 4; count < 200; count++) expect((await nextCall()).name).toBe('again');
  await expect(model(request)).rejects.toThrow('does the agent ever stop?');
});

test('streams a call in pieces, and a cut stream has no finish reason', async () => {
  const reply = callTool('search', { query: 'overdue invoices' });
  const model = scriptedModel([reply, faults.cutStream(reply)]);
  const read = async () => {
    const choices = (await Array.fromAsync(model.stream(request))).map((chunk) => chunk.choices[0]);
    const pieces = choices.map(({ delta }) => delta.tool_calls?.[0].function.arguments);
    return [pieces.join(''), choices.at(-1).finish_reason];
  };

  expect(await read()).toEqual(['{"query":"overdue invoices"}', 'tool_calls']);
  expect(await read()).toEqual(['{"query":"ov', null]);
});

test('whoever holds the model can neither read its script nor alter its record', async () => {
  const model = scriptedModel(['first', 'secret']);
  const messages = [{ ...user }];

  await model({ messages });
  messages[0].content = 'Forged';
  messages.push(user);
  Object.assign(model, { requests: [] });

  expect(inspect(model, { showHidden: true, depth: 9 }) + model + model.stream).not.toContain(
    'secret',
  );
  expect(requestsTo(model)).toEqual([request]);
});

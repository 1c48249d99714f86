import { expect, test } from 'vitest';
import { type Connection, loadTools } from './solution.ts';
import { connect, image, page, result, text, tool } from './wire.ts';

const offering = (server: string, ...names: string[]) =>
  connect(server, page(names.map((name) => tool(name))));
const namesOf = async (...servers: Connection[]) =>
  (await loadTools(servers)).map(({ name }) => name);

async function callWith(callTool: Connection['callTool']) {
  const [probe] = await loadTools([{ ...offering('lab', 'probe'), callTool }]);
  return probe?.fn({});
}

test('goes on past an empty page and an empty cursor', async () => {
  const server = connect(
    's',
    page([tool('a')], '9'),
    page([], ''),
    page([tool('b')], '0'),
    page([tool('c')]),
  );

  expect(await namesOf(server, offering('none'))).toEqual(['s__a', 's__b', 's__c']);
});

test('replaces every illegal character, in both names', async () => {
  expect(await namesOf(offering('my café', 'v2.Get-all..x'))).toEqual(['my_caf___v2_Get-all__x']);
});

test('sends each call to its own server', async () => {
  const tools = await loadTools([offering('wiki', 'find'), offering('crm', 'find', 'a__b.c')]);

  expect(await Promise.all(tools.map(({ fn }) => fn({})))).toEqual([
    'wiki ran find',
    'crm ran find',
    'crm ran a__b.c',
  ]);
});

test('numbers names that clash once cleaned', async () => {
  const names = await namesOf(offering('a.b', 'x.y', 'x_y_2', 'x_y'), offering('a_b', 'x.y'));

  expect(names).toEqual(['a_b__x_y', 'a_b__x_y_2', 'a_b__x_y_3', 'a_b__x_y_4']);
});

test('keeps long names within the limit, suffix included', async () => {
  const long = (length: number) => 'n'.repeat(length);

  expect(await namesOf(offering('s', long(70), long(71)))).toEqual([
    `s__${long(61)}`,
    `s__${long(59)}_2`,
  ]);
});

test('keeps the order of servers, however slow', async () => {
  const slow = connect('z', page([], 'p'), page([], 'q'), page([tool('a')]));

  expect(await loadTools([slow, offering('b', 'a')])).toMatchObject([
    { name: 'z__a', description: '' },
    { name: 'b__a', description: '' },
  ]);
});

test('joins text blocks and skips the others', async () => {
  expect(await callWith(async () => result([text('one'), image, text('two')], false))).toBe(
    'one\ntwo',
  );
  expect(await callWith(async () => result([]))).toBe('');
});

test('rejects on either kind of error', async () => {
  const closed = new Error('Connection closed');

  await expect(callWith(async () => result([text('No such row')], true))).rejects.toMatchObject({
    message: 'No such row',
  });
  await expect(callWith(() => Promise.reject(closed))).rejects.toBe(closed);
});

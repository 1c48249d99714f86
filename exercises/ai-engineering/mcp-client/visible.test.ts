import { expect, test } from 'vitest';
import { loadTools } from './solution.ts';
import { connect, page, tool } from './wire.ts';

test('describes a tool under its server’s name', async () => {
  const search = tool('search', 'Searches the manual.');

  expect(await loadTools([connect('docs', page([search]))])).toEqual([
    {
      name: 'docs__search',
      description: 'Searches the manual.',
      parameters: search.inputSchema,
      fn: expect.any(Function),
    },
  ]);
});

test('follows the cursor to the next page', async () => {
  const tools = await loadTools([
    connect('docs', page([tool('search')], 'x7'), page([tool('read')])),
  ]);

  expect(tools.map(({ name }) => name)).toEqual(['docs__search', 'docs__read']);
});

test('calls a dotted tool by its original name', async () => {
  const docs = connect('docs', page([tool('pages.search')]));

  const [search] = await loadTools([docs]);

  expect(search?.name).toBe('docs__pages_search');
  expect(await search?.fn({ query: 'refunds' })).toBe('docs ran pages.search');
  expect(docs.callTool.mock.calls).toEqual([
    [{ name: 'pages.search', arguments: { query: 'refunds' } }],
  ]);
});

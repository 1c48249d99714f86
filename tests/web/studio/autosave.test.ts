import { beforeEach, expect, test, vi } from 'vitest';
import { Autosave } from '../../../web/studio/exercise/autosave.ts';

const saved = { files: { 'a.ts': '', 'b.ts': '' } };
const openTab = () => new Autosave('sample', { course: 'basics', slug: 'clamp' }, saved);

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  vi.stubGlobal('window', { setTimeout: () => 0 });
  vi.stubGlobal('fetch', async () => Response.json(saved));
  return () => vi.unstubAllGlobals();
});

test('an idle tab leaves in the browser what another has yet to send', async () => {
  const idle = openTab();
  openTab().edit('a.ts', 'unsent');
  await idle.sync();
  expect(openTab().read().files).toEqual({ 'a.ts': 'unsent', 'b.ts': '' });
});

test('of two tabs that hold an edit to one file, the later typing is kept', () => {
  const first = openTab();
  first.edit('a.ts', 'earlier');
  openTab().edit('a.ts', 'later');
  first.edit('b.ts', 'other');
  expect(openTab().read().files).toEqual({ 'a.ts': 'later', 'b.ts': 'other' });
});

import { expect, test, vi } from 'vitest';
import { addMessages, applyUpdate, type Message } from './solution.ts';

const say = (content: string, id?: string) => ({ ...(id && { id }), role: 'user', content });

test('replaces a message whole, keeping none of its old fields', () => {
  const old = { ...say('old', 'b'), tool_calls: ['refund'] };

  expect(addMessages([say('first', 'a'), old], [say('new', 'b')])).toEqual([
    say('first', 'a'),
    say('new', 'b'),
  ]);
});

test('replaces an id that came earlier in the same update', () => {
  const update = [say('draft', 'x'), say('other', 'y'), say('final', 'x')];

  expect(addMessages([], update)).toEqual([say('final', 'x'), say('other', 'y')]);
});

test('always appends a message that has no id', () => {
  expect(addMessages([say('yes')], [say('yes'), say('no')])).toEqual([
    say('yes'),
    say('yes'),
    say('no'),
  ]);
});

test('overwrites with a falsy value, with no reducers given', () => {
  const update = { left: 0, note: '', open: false, owner: null };

  expect(applyUpdate<object>({ left: 3, note: 'a', open: true, owner: 'u1' }, update)).toEqual(
    update,
  );
});

test('calls a reducer with the old value then the new, only for an updated key', () => {
  const reducers = { left: (a: number, b: number) => a - b, spent: vi.fn() };

  expect(applyUpdate({ left: 9, spent: 4 }, { left: 2 }, reducers)).toEqual({ left: 7, spent: 4 });
  expect(applyUpdate({ left: 9, spent: 4 }, { left: 0 }, reducers)).toEqual({ left: 9, spent: 4 });
  expect(applyUpdate({ left: 0, spent: 4 }, { left: 2 }, reducers)).toEqual({ left: -2, spent: 4 });
  expect(reducers.spent).not.toHaveBeenCalled();
});

test('changes none of its arguments', () => {
  const state = { messages: [say('old', 'a')], turn: 1 };
  const update = { messages: [say('new', 'a'), say('more', 'b')], turn: 2 };
  const before = structuredClone({ state, update });

  addMessages(state.messages, update.messages);
  applyUpdate<{ messages: Message[]; turn: number }>(state, update, { messages: addMessages });

  expect({ state, update }).toEqual(before);
});

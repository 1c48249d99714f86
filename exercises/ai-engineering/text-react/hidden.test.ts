import { expect, test } from 'vitest';
import { cutAtObservation, parseReply } from './solution.ts';

const NEITHER = { error: 'Expected an Action or a Final Answer' };

test('cuts at the first observation, if there is one', () => {
  expect(cutAtObservation('Thought: a\n\nObservation:1\nThought: b\nObservation: 2')).toBe(
    'Thought: a',
  );
  expect(cutAtObservation('Observation: 7')).toBe('');
  expect(cutAtObservation(' Well.\nFinal Answer: no \n')).toBe(' Well.\nFinal Answer: no');
});

test('reads nothing that follows an observation', () => {
  expect(parseReply('Thought: Easy.\nObservation: paid\nFinal Answer: It is paid.')).toEqual(
    NEITHER,
  );
  expect(parseReply('Final Answer: No.\nObservation: x\nAction: pay\nAction Input: 9')).toEqual({
    answer: 'No.',
  });
});

test('prefers an action to an answer beside it', () => {
  const [action, answer] = ['Action: search\nAction Input: tides', 'Final Answer: At noon.'];

  for (const text of [`${action}\n${answer}`, `${answer}\n${action}`]) {
    expect(parseReply(text)).toEqual({ tool: 'search', input: 'tides' });
  }
});

test('reports an action that has no input', () => {
  expect(parseReply('Action: search')).toEqual({ error: 'Missing Action Input' });
  expect(parseReply('Action: search\nFinal Answer: Found.')).toEqual({
    error: 'Missing Action Input',
  });
});

test('keeps every line of a value, up to the next label', () => {
  const input = '{\n  "at": "10:30"\n}';

  expect(parseReply(`Action: book\nAction Input:\n${input}\nThought: Wait.`)).toEqual({
    tool: 'book',
    input,
  });
  expect(parseReply('Final Answer: Two.\n\nNote: both late.')).toEqual({
    answer: 'Two.\n\nNote: both late.',
  });
});

test('accepts an empty value', () => {
  expect(parseReply('Action: get_time\nAction Input:\nThought: Wait.')).toEqual({
    tool: 'get_time',
    input: '',
  });
  expect(parseReply('Final Answer:')).toEqual({ answer: '' });
});

test('sees a label only at the start of a line, spelt exactly', () => {
  const answer =
    'Write Action: then wait for Observation: lines.\n  Action: x\nobservation: y\nObservations vary.';

  expect(parseReply(`Final Answer: ${answer}`)).toEqual({ answer });
  expect(parseReply('Thought: I have no Final Answer: yet.')).toEqual(NEITHER);
});

test('takes the first of two actions', () => {
  expect(parseReply('Action: read\nAction Input: a\nAction: erase\nAction Input: b')).toEqual({
    tool: 'read',
    input: 'a',
  });
});

test('reads Windows line ends', () => {
  expect(parseReply('Action:read \r\nAction Input: c\r\nObservation: d\r\n')).toEqual({
    tool: 'read',
    input: 'c',
  });
});

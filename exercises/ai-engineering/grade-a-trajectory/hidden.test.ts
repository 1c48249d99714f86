import { expect, test } from 'vitest';
import { type Call, gradeRun } from './solution.ts';

const calls = (names: string) => [...names].map((name) => ({ name, arguments: {} }));
const grade = (made: Call[], wanted: Call[], ordered?: boolean) =>
  gradeRun({ calls: made, answer: 'ok' }, { calls: wanted, answer: 'ok', ordered });
const matches = (made: unknown, wanted: unknown, ordered?: boolean) =>
  grade(
    [{ name: 'f', arguments: { value: made } }],
    [{ name: 'f', arguments: { value: wanted } }],
    ordered,
  ).passed;

test('trims both answers and ignores their case', () => {
  const check = (said: string, answer: string) =>
    gradeRun({ calls: [], answer: said }, { calls: [], answer });

  expect(check(' 60 Kg\n', '\t60 kG ')).toMatchObject({ passed: true, answerOk: true });
  expect(check('160 kg', '60 kg')).toMatchObject({ passed: false, answerOk: false });
});

test('ignores the order of keys at any depth', () => {
  for (const ordered of [false, true]) {
    expect(
      matches({ a: null, b: [{ x: 1, y: 2 }] }, { b: [{ y: 2, x: 1 }], a: null }, ordered),
    ).toBe(true);
  }
});

test('tells apart arguments that differ in any other way', () => {
  const pairs = [
    [3, '3'],
    [
      [1, 2],
      [2, 1],
    ],
    [{ a: 1 }, { a: 1, b: 2 }],
    [{ a: null }, { b: null }],
    [[], {}],
    [null, {}],
    [0, {}],
  ];

  for (const [a, b] of pairs) expect([matches(a, b), matches(b, a)]).toEqual([false, false]);
});

test('pairs each call only once', () => {
  expect(grade(calls('ab'), calls('aba'))).toMatchObject({
    passed: false,
    missing: calls('a'),
    extra: [],
  });
  expect(grade(calls('aba'), calls('a'))).toMatchObject({
    passed: false,
    missing: [],
    extra: calls('ba'),
  });
});

test('lists missing and extra calls in their original order', () => {
  for (const ordered of [false, true]) {
    expect(grade(calls('zbya'), calls('adbc'), ordered)).toEqual({
      passed: false,
      answerOk: true,
      missing: calls('dc'),
      extra: calls('zy'),
    });
  }
});

test('minds the order of calls only when asked to', () => {
  const [made, wanted] = [calls('aab'), calls('aba')];

  expect(grade(made, wanted).passed).toBe(true);
  expect(grade(made, wanted, true)).toEqual({
    passed: false,
    answerOk: true,
    missing: [],
    extra: [],
  });
});

test('leaves its inputs as they were', () => {
  const [made, wanted] = [calls('cab'), calls('bda')];

  grade(made, wanted);

  expect([made, wanted]).toEqual([calls('cab'), calls('bda')]);
});

import { describe, expect, test } from 'vitest';
import { loadExercise, redactVerdict } from '../../grader/index.ts';
import { packagePath } from '../../grader/package-path.ts';
import { renderMessage } from '../../grader/schemas/messages.ts';
import { sharedGrader } from '../support/shared-grader.ts';
import { exerciseWith } from './support.ts';

const grader = sharedGrader();
const original = loadExercise(packagePath('exercises', 'ai-engineering', 'execute-a-tool'));
const bundle = {
  ...original,
  hash: 'quick to stop',
  manifest: { ...original.manifest, limits: { cpuMs: 250, memoryMb: 32 } },
};
const SOLUTION = bundle.files['solution.ts'];

/** The reference solution, with this in the place of one of its lines. Line 16 is a comment. */
const withLine = (line, text) =>
  SOLUTION.split('\n')
    .with(line - 1, text)
    .join('\n');
const grade = async (code, scope = 'all') =>
  redactVerdict(await grader.grade({ bundle, code, scope }));
const count = (tests, status) => tests.filter((test) => test.status === status).length;

describe('a limit', () => {
  test.for([
    'let i = 0; while (i < 10) {}',
    'for (let i = 0; i < tools.length; i--) for (const { name } of tools) if (!name) await i;',
  ])('%s has its line, and only its first test runs to the limit', async (loop) => {
    const code = withLine(16, loop);
    const { status, tests, diagnostics } = await grader.grade({ bundle, code });

    expect(status).toBe('timeout');
    expect(diagnostics).toMatchObject([{ code: 'cpu-limit', path: 'solution.ts', line: 16 }]);
    expect([count(tests, 'timeout'), count(tests, 'passed')]).toEqual([9, 2]);
    expect(tests.flatMap(({ code, line }) => (code ? `${code} ${line}` : []))).toEqual([
      'cpu-limit 16',
      ...Array(8).fill('endless-loop 16'),
    ]);
  });

  test.for([
    ['an async loop', 'for (;;)\nawait null;', 16],
    [
      'a loop of timers',
      'const nap = () => new Promise((r) => setTimeout(r, 10));\nfor (;;) await nap();',
      17,
    ],
    ['a loop that catches', 'for (;;) {\ntry { JSON.parse("1"); } catch {} }', 16],
    ['the outer of two loops', 'for (;;) {\nfor (let j = 0; j < 1000; j++) {} }', 16],
    ['the inner of two loops', 'for (const a of [1, 2, 3]) {\nwhile (a > 2); }', 17],
    [
      'recursion',
      'const n = 90;\nconst fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(n);',
      17,
    ],
    [
      'one endless call',
      'for (let j = 0; j < 999; j++);\n/^(a+)+$/.test("a".repeat(50) + "!");',
      17,
    ],
    [
      'running out of memory',
      'const kept = [];\nfor (;;) kept.push(new Array(1e6).fill(0.5));',
      17,
    ],
  ])('%s has its line', async ([, text, line]) => {
    const code = withLine(16, `if (call.tool === 'add') { ${text} }`);

    const { tests, diagnostics } = await grade(code, 'visible');

    expect([tests[0].line, diagnostics[0].line]).toEqual([line, line]);
    expect(count(tests, 'passed')).toBe(4);
  });

  test('a loop at the top level has its line', async () => {
    const { diagnostics } = await grade(withLine(8, 'for (let i = 0; i < 1; ) {}'));

    expect(diagnostics).toMatchObject([{ code: 'cpu-limit', path: 'solution.ts', line: 8 }]);
  });

  test('a loop that only a hidden test meets gives no line and no note', async () => {
    const verdict = await grade(withLine(16, `while (call.tool === 'send') console.log('x');`));

    expect(verdict.diagnostics).toEqual([
      { code: 'cpu-limit', message: expect.any(String), params: { limitMs: 250 } },
    ]);
  });

  const summing = exerciseWith({
    yaml: 'limits: { cpuMs: 400 }',
    solution: 'export const sum = (n) => n;',
    tests: `test.each([Infinity, 4e7, Infinity, 1])('%d', (n) => expect(learner.sum(n)).toBe(n));`,
  });

  test.for([
    ['nears its end', [Infinity, 2e7], 'while (true) if (++i === n) break;'],
    ['ends in a later test', [1e15, 2e7, 2], 'while (!!(n - ++i));'],
    ['ended in an earlier test', [2e7, 1e15, 2e7], 'while (!!(n - ++i));'],
  ])('a slow test has its full turn in a loop that %s', async ([, sizes, loop]) => {
    const bundle = exerciseWith({
      yaml: 'limits: { cpuMs: 400 }',
      solution: 'export const sum = (n) => n;',
      tests: `test.each([${sizes}])('%d', (n) => expect(learner.sum(n)).toBe(n));`,
    });
    const code = `export function sum(n) { let i = 0; ${loop} return i; }`;

    const { tests } = await grader.grade({ bundle, code });

    expect(tests.map(({ code, status }) => code ?? status)).toEqual(
      sizes.map((size) => (size > 1e9 ? 'cpu-limit' : 'passed')),
    );
  });

  test('no catch gets out of an endless loop, and the next test starts afresh', async () => {
    const code = `let isBusy = false;
      export function sum(n) {
        while (isBusy);
        isBusy = true;
        try { while (n > 1e9) {} } catch {}
        isBusy = false;
        return n;
      }`;

    const { tests } = await grader.grade({ bundle: summing, code });

    expect(tests).toMatchObject([
      { code: 'cpu-limit', line: 5 },
      { status: 'passed' },
      { status: 'timeout', code: 'endless-loop', line: 5 },
      { status: 'passed' },
    ]);
  });

  test('a run, which has no marks, ends at its second limit and says so', async () => {
    const code = 'export function sum() { for (let i = 0; i < 1e12; i++); }';

    const { tests, diagnostics } = await grader.grade({ bundle: summing, code, scope: 'visible' });

    expect(tests).toMatchObject([
      { code: 'cpu-limit', line: 1 },
      { code: 'reduced-cpu-limit', line: 1 },
      { status: 'not-run' },
      { status: 'not-run' },
    ]);
    expect(diagnostics.map(({ code }) => code)).toEqual(['cpu-limit', 'run-cut-short']);
  });
});

test.for([
  ['in a result', 'return { result: tool.fn(call.arguments) };', 17],
  ['kept for later', 'const result = tool?.fn(call.arguments);\nreturn { result };', 17],
  [
    'among others that are awaited',
    `const nap = async () => {}; const early = nap(); const naps = [1, 2].map(nap);
    const result = tool.fn(call.arguments);
    const late = nap(); late.then(nap); await early; await Promise.all([...naps, nap()]);
    return { result };`,
    18,
  ],
])('a forgotten await %s has the line of its call', async ([, text, line]) => {
  const { tests } = await grade(withLine(17, text), 'visible');

  expect(tests.filter(({ status }) => status === 'failed')).toMatchObject([{ line }]);
});

test.for([
  [13, '  if (!tool) {\n    return { error: `Unknown {${call.tool}` };', 'unclosed-bracket', 13],
  [
    16,
    '    if (tool &&\n      call) {\n    }\n    if (/[{]/.test("}")) { // }',
    'unclosed-bracket',
    19,
  ],
  [17, '    return { result: await tool.fn(call.arguments };', 'unclosed-bracket', 17],
  [21, '', 'unclosed-bracket', 11],
  [14, '  }', 'unopened-bracket', 14],
  [14, '  String(call));', 'unopened-bracket', 14],
  [14, `  String('call);`, 'syntax-error', 14],
  [14, '  class Tool { @logged run() {} }', 'decorator', 14],
])('line %d as %j gives %s on line %d', async ([at, text, code, line]) => {
  expect((await grade(withLine(at, text))).diagnostics).toMatchObject([{ code, line }]);
});

test.for([
  ['const a = [1 2];', '`,` ou `]` était attendu à la place de'],
  ['const a = 1 2;', 'l’instruction devrait finir ici'],
  ['const a = ;', 'n’a pas sa place ici'],
  ['const a = "b;', 'jamais refermée'],
  ['let a; let a;', '`a` est déjà déclaré'],
  ['const a;', 'doit recevoir une valeur'],
  ['function a() { await a(); }', 'dans une fonction `async`'],
  ['1 = 2;', 'rien affecter'],
  ['/* a', 'commentaire'],
  ['/a', 'expression régulière'],
  ['const a = 1 § 2;', 'le caractère `§`'],
])('the syntax error of %j reads in French', async ([code, text]) => {
  expect(renderMessage((await grade(code)).diagnostics[0], 'fr')).toContain(text);
});

test.for([
  ['that runs', '```ts\nexport const executeTool = () => 1;\n```\n', 1],
  ['that does not parse', `\`\`\`typescript\n${SOLUTION}\`\`\``, 1],
  ['with prose before it', `Here is the code:\n\n  \`\`\`ts\n${SOLUTION}\`\`\``, 3],
  ['that only ends', `/*\n\`\`\`\n*/${SOLUTION}\`\`\`\n`, 24],
])('a Markdown fence %s is named', async ([, code, line]) => {
  expect((await grade(code)).diagnostics).toMatchObject([{ code: 'markdown-fence', line }]);
});

test('a flood of logs gets one note, with the line that printed most', async () => {
  const { status, tests, diagnostics } = await grade(
    withLine(
      16,
      `console.log('a'.repeat(15_000));\nfor (let i = 0; i < 9000; i++) console.log('step', i);`,
    ),
  );
  const lengths = tests.flatMap(({ output }) => output?.length ?? []);

  expect(status).toBe('passed');
  expect(diagnostics).toMatchObject([{ code: 'output-flood', path: 'solution.ts', line: 17 }]);
  expect(lengths.map((length) => length > 300)).toEqual([true, false, false, false]);
});

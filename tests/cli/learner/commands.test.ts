import { cpSync, existsSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { unzipSync } from 'fflate';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { folderAt } from '../../../cli/learner/folder.ts';
import { readWork } from '../../../cli/learner/own-files.ts';
import { writeProject } from '../../../cli/learner/write-project.ts';
import { exerciseTemplate } from '../../../grader/exercises/template.ts';
import { EXERCISE_KINDS } from '../../../grader/schemas/kinds.ts';
import { DAY_MS, sampleClass } from '../../support/classes.ts';
import { exerciseFiles, testFile } from '../../support/exercise-files.ts';
import { temporaryFolder, writeFiles } from '../../support/folders.ts';
import { CLAMP, PASSES_VISIBLE_ONLY, RIGHT, useServer } from '../../support/server.ts';
import { CLI, startProcess } from '../../support/start-process.ts';
import { terminalOf } from '../../support/terminal.ts';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const FILES = {
  ...exerciseFiles(
    {
      'exercise.yaml': [
        'title: Clamp\nxp: 10\nhints: [SECRET]',
        'mistakes: { always-max: { advice: Keep small values. } }',
        'tests: { keeps one: { title: { fr: garde un } } }',
      ].join('\n'),
      'statement.md': 'Write `clamp`. ![A range](range.svg)\n',
      'range.svg': PICTURE,
      'visible.test.ts': testFile(
        `test('keeps one', () => expect(clamp(1, 5)).toBe(1));`,
        `test('keeps zero', () => expect(clamp(0, 5)).toBe(0));`,
      ),
      'mistakes/always-max.ts': 'export const clamp = (_: number, max: number) => max; // SECRET',
      'solution.ts': `${RIGHT} // SECRET\n`,
    },
    'basics/clamp',
  ),
  ...exerciseFiles(
    {
      'exercise.yaml': 'title: Again\nxp: 10\nuses: [clamp]',
      'solution.ts': `export { clamp } from '../clamp/solution.ts';`,
    },
    'basics/again',
  ),
  ...exerciseFiles(
    {
      'oracle.ts': 'export const small = 1; // SECRET',
      'visible.test.ts': testFile(
        `import { small } from './oracle.ts';`,
        `test('keeps', () => expect(clamp(1, 5)).toBe(small));`,
      ),
    },
    'basics/helped',
  ),
  ...Object.fromEntries(
    EXERCISE_KINDS.flatMap((kind) =>
      Object.entries(exerciseTemplate(kind, kind)).map(([path, text]) => [
        `kinds/${kind}/${path}`,
        text,
      ]),
    ),
  ),
};
const server = useServer(FILES);
afterEach(() => void (server.clockOffsetMs = 0));

async function pulled(name = 'basics/clamp', learner?: Awaited<ReturnType<typeof server.user>>) {
  const user = learner ?? (await server.user());
  const terminal = await terminalOf(user, server.running.url);
  const inFolder = (command: string, ...more: string[]) =>
    terminal.run(command, terminal.folder, ...more);
  const pull = () => terminal.run('pull', name, terminal.folder);
  expect(await pull()).toMatchObject({ code: 0 });
  const drafts = async () => (await user.call('listDrafts', { params: CLAMP })).drafts;
  const typeInBrowser = (code: string, sequence = 1, seen = {}) =>
    user.call('saveDraft', { params: CLAMP, body: { writer: 'tab', sequence, seen, code } });
  return { ...terminal, user, pull, inFolder, drafts, typeInBrowser };
}

test('pull writes what the page shows and no more, and the zip holds the same', async () => {
  const { user, read, folder, home, made } = await pulled();
  expect(read('README.md')).toContain('# Clamp\n\nWrite `clamp`. ![A range](range.svg)');
  expect(read('range.svg')).toBe(PICTURE);
  expect(read(JSON.parse(read('tsconfig.json')).include.at(-1))).toContain(`module '*?raw'`);
  expect(statSync(join(home, 'config/toolsmith/logins.json')).mode & 0o777).toBe(0o600);

  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  for (const secret of ['SECRET', 'lowers a big value', made.token]) {
    expect(paths.map(read).join()).not.toContain(secret);
  }
  const zip = unzipSync((await user.request('downloadProject', { params: CLAMP })).bytes);
  expect(Object.keys(zip).sort()).toEqual(paths.map((path) => `clamp/${path}`).sort());
});

test.each(EXERCISE_KINDS)(
  'the starter of the kind %s fails, and its solution passes',
  async (kind) => {
    const { inFolder, write, read } = await pulled(`kinds/${kind}`);
    expect(await inFolder('test')).toMatchObject({ code: 1 });
    const { editable, needsSite } = JSON.parse(read('.toolsmith/project.json'));
    expect(needsSite).toBe(kind === 'write-tests');
    write(
      Object.fromEntries(editable.map((path: string) => [path, FILES[`kinds/${kind}/${path}`]])),
    );
    expect(await inFolder('submit')).toMatchObject({
      code: 0,
      text: expect.stringMatching(/\+\d+ XP/),
    });
  },
);

test('test gives the advice and the line, from a subfolder, and saves CRLF files as the draft', async () => {
  const { run, write, folder, drafts, inFolder } = await pulled();
  write({
    'solution.ts': '\uFEFF//\r\nexport const clamp = (_: number, max: number) => max;',
    'notes/a': '',
  });
  const { code, text } = await run('test', join(folder, 'notes'));
  expect(code).toBe(1);
  expect(text).toMatch(/0\/2 tests[^]*keeps one[^]*my work\/solution\.ts:2[^]*Keep small values\./);

  write({ 'solution.ts': `//\r\n${PASSES_VISIBLE_ONLY}` });
  expect(await inFolder('test')).toMatchObject({ code: 0 });
  expect(await drafts()).toMatchObject([{ code: `//\n${PASSES_VISIBLE_ONLY}` }]);
  const submitted = await inFolder('submit', '--json');
  expect(submitted.code).toBe(1);
  expect(JSON.parse(submitted.text)).toMatchObject({ verdict: { status: 'failed' }, xpAwarded: 0 });
});

test('the learner’s own specs and settings stay in the folder, unless the answer needs them', async () => {
  const { write, folder } = await pulled();
  const { root, link } = folderAt(folder)!;
  write({
    'solution.ts': `export * from './lib/app.config.ts';`,
    'lib/app.config.ts': '',
    'lib/helper.ts': '',
    'from-browser.spec.ts': '',
    'clamp.spec.ts': '',
    'vitest.config.ts': '',
  });
  const agreed = { 'from-browser.spec.ts': '' };
  expect(Object.keys(readWork({ root, link: { ...link, mayAddFiles: true, agreed } }))).toEqual([
    'solution.ts',
    'from-browser.spec.ts',
    'lib/app.config.ts',
    'lib/helper.ts',
  ]);
});

test('test --watch runs again at a save', async () => {
  const { home, folder, write } = await pulled();
  const env = { ...process.env, XDG_CONFIG_HOME: join(home, 'config') };
  const watching = startProcess(process.execPath, [CLI, 'test', '--watch'], { cwd: folder, env });
  onTestFinished(() => void watching.stop());
  await watching.printed('stdout', /1\/2 tests/);
  write({ 'solution.ts': RIGHT });
  await watching.printed('stdout', /2\/2 tests/);
  expect(watching.output.stdout.match(/ tests/g)).toHaveLength(2);
});

test('pull follows the browser until the folder changes, and then both drafts are kept', async () => {
  const { pull, read, write, inFolder, drafts, typeInBrowser } = await pulled();
  await typeInBrowser('// first');
  await pull();
  expect(read('solution.ts')).toBe('// first');
  write({ 'solution.ts': '// second' });
  await inFolder('test');
  const [second] = await drafts();
  expect(await drafts()).toMatchObject([{ code: '// second' }]);

  await typeInBrowser('// browser', 2, { [second!.writer]: second!.sequence });
  write({ 'solution.ts': '// folder' });
  expect((await pull()).text).toContain('Kept your work');
  expect((await inFolder('test')).text).toContain('also changed elsewhere');
  await typeInBrowser('// browser again', 3, { [second!.writer]: second!.sequence });
  await pull();
  expect(read('solution.ts')).toBe('// folder');
  expect((await drafts()).map(({ code }) => code).sort()).toEqual([
    '// browser again',
    '// folder',
  ]);
});

test('two copies of a folder do not replace each other’s draft', async () => {
  const { run, write, folder, inFolder, drafts } = await pulled();
  write({ 'solution.ts': '// common' });
  await inFolder('test');
  cpSync(folder, `${folder} 2`, { recursive: true });
  write({ 'solution.ts': '// one' });
  writeFiles(`${folder} 2`, { 'solution.ts': '// two' });
  await inFolder('test');
  await run('test', `${folder} 2`);
  expect((await drafts()).map(({ code }) => code).sort()).toEqual(['// one', '// two']);
});

test('a used solution comes once it is earned, and the README says why tests run on the site', async () => {
  const { user, read, pull, folder } = await pulled('basics/again');
  expect(read('README.md')).toContain('They need the solution of “Clamp”');
  expect(readdirSync(join(folder, '.toolsmith/uses/clamp'))).toEqual(['solution.d.ts']);
  await user.call('submitSolution', { params: CLAMP, body: { code: RIGHT } });
  await pull();
  expect(read('README.md')).not.toContain('Only the site');
  expect(readdirSync(join(folder, '.toolsmith/uses/clamp'))).toEqual(['solution.ts']);

  const helped = await pulled('basics/helped');
  expect(helped.read('README.md')).toContain('They need `oracle.ts`');
  expect(existsSync(join(helped.folder, 'oracle.ts'))).toBe(false);
  await helped.user.call('revokeApiToken', { params: helped.made });
  expect((await helped.inFolder('test')).text).toMatch(/^Your token is wrong.*$/);
});

test('pull writes nothing if a path leaves the folder', async () => {
  const project = await server.visitor().call('getProject', { params: CLAMP });
  const around = temporaryFolder({ 'in/a': '', 'out/a': '' });
  symlinkSync(join(around, 'out'), join(around, 'in/link'));
  for (const path of [
    '../x',
    join(around, 'x'),
    'a/../../x',
    '..\\x',
    'C:x',
    '.git/hooks/x',
    '.GIT./x',
    'link/x',
  ]) {
    const texts = { ...project.texts, [path]: '' };
    expect(() => writeProject(join(around, 'in'), { ...project, texts }), path).toThrow(
      /not safe|is a link/,
    );
  }
  expect(
    readdirSync(around).concat(readdirSync(join(around, 'in')), readdirSync(join(around, 'out'))),
  ).toEqual(['in', 'out', 'a', 'link', 'a']);
});

test('submit asks before an attempt or a penalty, and a retry counts once', async () => {
  const rules = { attemptLimit: 2, latePenaltyPercent: 10 };
  const learner = await (await sampleClass(server, await server.user('admin'), rules)).join();
  const { inFolder } = await pulled('basics/clamp', learner);
  expect(await inFolder('submit')).toEqual({
    code: 2,
    text: 'This spends an attempt, and you have 2 left. Add --yes to submit.',
  });

  const realFetch = fetch;
  const losing = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    const response = await realFetch(url, init);
    if (String(url).endsWith('/submissions')) throw new TypeError('fetch failed');
    return response;
  });
  expect((await inFolder('submit', '--yes')).text).toContain('they count once');
  losing.mockRestore();
  expect(await inFolder('submit')).toMatchObject({ code: 1 });
  expect(await learner.mark()).toMatchObject({ attemptsSpent: 1 });

  server.clockOffsetMs = 1.5 * DAY_MS;
  expect((await inFolder('submit')).text).toContain('It is late, and keeps 90% of its score.');
});

test('a folder that was pulled in French speaks French, and submit hears a yes or a no', async () => {
  const rules = { attemptLimit: 1 };
  const learner = await (await sampleClass(server, await server.user('admin'), rules)).join();
  const { run, folder } = await terminalOf(learner, server.running.url);
  const pulled = await run('pull', 'basics/clamp', folder, '--language', 'fr');
  expect(pulled.text).toContain('Lancez-y npm install.');

  async function submit(reply: string) {
    const stdin = Object.assign(Readable.from([`${reply}\n`]), { isTTY: true });
    const typed = vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as never);
    const asked = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const { text } = await run('submit', folder);
    const question = asked.mock.calls.map(([text]) => text).join('');
    for (const spy of [typed, asked]) spy.mockRestore();
    return question + text;
  }
  expect(await submit('')).toMatch(
    /il vous en reste 1\. Soumettre\s\? \[o\/N\][^]*Rien n’a été soumis/,
  );
  expect(await submit('oui')).toMatch(/en échec[^]*garde un[^]*attendu +│[^]*\(caché\)/);
  expect(await submit('oui')).toContain('Vous n’avez plus de tentative');
  expect(await learner.mark()).toMatchObject({ attemptsSpent: 1 });
});

test('pull writes a whole assignment', async () => {
  const exercises = [CLAMP, { course: 'kinds', slug: 'types' }];
  const learner = await (
    await sampleClass(server, await server.user('admin'), { exercises })
  ).join();
  const { run, folder } = await terminalOf(learner, server.running.url);
  await run('pull', 'basics/clamp', folder, '--whole-assignment');
  expect(readdirSync(folder)).toEqual(['clamp', 'types']);
});

test('from inside a folder, pull writes another exercise beside it, in the same language', async () => {
  const { run, folder, home } = await terminalOf(await server.user(), server.running.url);
  await run('pull', 'basics/clamp', folder, '--language', 'fr');
  const inside = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  const { text } = await run('pull', 'basics/again').finally(() => inside.mockRestore());
  expect(text).toContain('dans ../again');
  expect(readdirSync(home)).toEqual(['again', 'config', 'my work']);
});

test('a token goes only to its own site, and a dead one gets a sentence', async () => {
  const { inFolder, read, write, user, made } = await pulled();
  const link = read('.toolsmith/project.json');
  const other = server.running.url.replace('http:', 'https:');
  write({ '.toolsmith/project.json': link.replace(server.running.url, other) });
  expect(await inFolder('test')).toEqual({
    code: 2,
    text: expect.stringContaining(`Sign in first, with: toolsmith login ${other}\n`),
  });

  write({ '.toolsmith/project.json': link });
  const away = vi
    .spyOn(globalThis, 'fetch')
    .mockResolvedValue(new Response('Bad gateway', { status: 502 }));
  expect((await inFolder('test')).text).toMatch(/^\S+ does not answer.*\n.*run npm install/);
  away.mockRestore();
  await user.call('revokeApiToken', { params: made });
  expect(await inFolder('submit')).toEqual({
    code: 2,
    text: expect.stringContaining('sign in again'),
  });
});

test('after an exercise changes, pull renews only the files that were not touched', async () => {
  const { inFolder, pull, read, write } = await pulled();
  write({
    'solution.ts': RIGHT,
    'README.md': 'My notes',
    'visible.test.ts': read('visible.test.ts').replaceAll('\n', '\r\n'),
  });
  const tests = testFile(`test('new', () => expect(clamp(2, 5)).toBe(2));`);
  await server.restart({
    ...FILES,
    'basics/clamp/visible.test.ts': tests,
    'basics/clamp/statement.md': 'New',
  });
  expect(await inFolder('submit')).toEqual({
    code: 2,
    text: expect.stringContaining('has changed'),
  });

  expect((await pull()).text).toContain('Kept your README.md');
  expect(['solution.ts', 'README.md', 'visible.test.ts'].map(read)).toEqual([
    RIGHT,
    'My notes',
    tests,
  ]);
  expect(await inFolder('submit')).toMatchObject({ code: 0 });
});

test('in an exam, pull waits for the start, and submit prints a receipt', async () => {
  const rules = { results: 'on-release', durationMinutes: 60 } as const;
  const exam = await sampleClass(server, await server.user('instructor'), rules);
  const learner = await exam.join();
  const early = await terminalOf(learner, server.running.url);
  expect(await early.run('pull', 'basics/clamp', early.folder)).toMatchObject({
    code: 2,
    text: expect.stringContaining('Start the exam first'),
  });

  await learner.call('startSitting', { params: exam.ofAssignment, body: {} });
  const { write, inFolder } = await pulled('basics/clamp', learner);
  write({ 'solution.ts': PASSES_VISIBLE_ONLY });
  const { code, text } = await inFolder('submit');
  const [sent] = (await learner.call('listSubmissions', { params: CLAMP })).submissions;
  expect(code).toBe(0);
  expect(text).toContain(`Received at ${sent!.receivedAt}, as ${sent!.id}.`);
  expect(text).not.toMatch(/XP|lowers/);
  expect(JSON.parse((await inFolder('submit', '--json')).text)).toMatchObject({
    withheld: true,
    xpAwarded: 0,
  });
});

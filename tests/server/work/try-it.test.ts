import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fetchArguments, formatCall, routes } from '../../../server/contract/index.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { calls, fails, says, SIGNED, useModelProvider } from '../../support/model-provider.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';

const KEY = 'sample-key-0123456789';
const FILES = exerciseFiles(
  {
    'exercise.yaml':
      'title: Clamp\nxp: 10\ntryIt: { questions: [{ en: Twice 4?, fr: Le double }] }',
    'try.ts': `import { callTool } from 'toolsmith-platform/testing';
      import * as solution from './solution.ts';
      export const scripts = [[callTool('double', { x: 4 }), ({ results }) => 'It is ' + results[0]]];
      export const run = (model, question) => solution.ask(model, question);`,
  },
  'basics/clamp',
);
const AGENT = `export async function ask(model, question) {
  const messages = [{ role: 'user', content: question }];
  const tools = [{ type: 'function', function: { name: 'double' } }];
  for (;;) {
    const { message } = await model({ messages, tools, model: 'a-dearer-one', max_tokens: 1e6 });
    if (!message.tool_calls) return message.content;
    const [{ id, function: call }] = message.tool_calls;
    const content = String(JSON.parse(call.arguments).x * 2);
    messages.push(message, { role: 'tool', tool_call_id: id, content });
  }
}`;

const provider = await useModelProvider();
const doubles = calls('double', { x: 21 });
const answers = says({ content: 'Done' });
const lines = ({ trace }) =>
  trace.steps.map((step) =>
    step.type === 'tool' ? `${formatCall(step)} → ${step.result}` : step.text || step.type,
  );

let learner;
const ask = (question, code = AGENT, more = {}) =>
  learner.call('askAgent', { params: CLAMP, body: { code, question, ...more } });
const questionsLeft = async () => (await learner.call('getLiveModel')).model.questionsLeft;

describe('with no set-up', () => {
  const server = useServer(FILES);
  beforeEach(async () => void (learner ??= await server.user()));

  test("a scripted question runs the learner's agent in their language, and earns nothing", async () => {
    const run = await ask(0, AGENT, { language: 'fr' });
    expect(lines(run)).toEqual(['Le double', 'model', 'double(4) → 8', 'It is 8']);
    expect((await learner.call('getMe')).xp).toBe(0);
  });

  test("the studio's preview has the box too", async () => {
    const admin = await server.user('admin');
    expect((await admin.call('getPreview', { params: CLAMP })).tryIt.questions).toHaveLength(1);
    const run = await admin.call('askPreview', {
      params: CLAMP,
      body: { code: AGENT, question: 0 },
    });
    expect(lines(run).at(-1)).toBe('It is 8');
  });

  test('what the agent throws and prints comes back, with its line', async () => {
    const run = await ask(0, `export function ask() {\n console.log('hi');\n throw Error('No') }`);
    expect(run).toMatchObject({ status: 'failed', diagnostics: [{ line: 3 }] });
    expect(run.output).toContain('hi');
  });

  test.for(['./hidden.test.ts', './try.ts', './solution.ts', '../clamp/solution.ts'])(
    'importing %s shows no hidden test and no reference',
    async (path) => {
      const code = `import * as all from '${path}';
        export const ask = () => Object.values(all).map(String).join();`;
      expect(JSON.stringify(await ask(0, code))).not.toMatch(/lowers a big|value > max|It is/);
    },
  );

  test('a free question, an unknown script and an overlong question are refused', async () => {
    expect(await learner.call('getLiveModel')).toEqual({ model: null });
    await expect(ask('Hello')).rejects.toThrow('no-live-model');
    await expect(ask(1)).rejects.toThrow('not-found');
    await expect(ask('x'.repeat(2001))).rejects.toThrow('invalid-request');
  });
});

describe('with a live model', () => {
  const caps = { maxSteps: 3, maxTokens: 5000, maxReplyTokens: 4096, dailyQuestions: 2 };
  const liveModel = { url: provider.url, name: 'sample-model', key: KEY, timeoutMs: 1500, caps };
  const server = useServer(FILES, { liveModel });
  beforeEach(async () => {
    if (!learner?.isLive) learner = { ...(await server.user()), isLive: true };
    await server.db.deleteFrom('liveQuestions').execute();
  });

  test('the server makes the calls, with its own model name, key and token limit', async () => {
    provider.turns = [doubles, answers];
    const grade = vi.spyOn(server.grader, 'grade');
    onTestFinished(() => grade.mockRestore());
    const question = '"}); `${1}` \n \u2028 \u2029 </script>';

    const run = await ask(`${question}!`);

    expect(lines(run)).toEqual([`${question}!`, 'model', 'double(21) → 42', 'Done']);
    expect(provider.requests[1]).toMatchObject({
      path: '/v1/chat/completions',
      headers: { authorization: `Bearer ${KEY}` },
      body: { model: 'sample-model', max_tokens: 4096, messages: [{}, {}, { content: '42' }] },
    });
    const seen = JSON.stringify([run, grade.mock.calls, await learner.call('getLiveModel')]);
    expect(seen).not.toContain(KEY);
    expect(seen).not.toContain(provider.url);
    expect(await questionsLeft()).toBe(1);
  });

  test('a full queue refuses a new question, but not one that the model has begun on', async () => {
    const full = { ...server.grader.status(), waiting: Infinity };
    const status = vi.spyOn(server.grader, 'status');
    onTestFinished(() => status.mockRestore());
    provider.turns = [
      (response, body) => {
        status.mockReturnValue(full);
        doubles(response, body);
      },
      answers,
    ];

    expect(lines(await ask('Begun')).at(-1)).toBe('Done');
    await expect(ask('New')).rejects.toThrow('queue-full');
  });

  test('the only worker grades other code while the model thinks', async () => {
    let verdict;
    provider.turns = [
      async (response, body) => {
        ({ verdict } = await learner.call('runSolution', { params: CLAMP, body: { code: RIGHT } }));
        answers(response, body);
      },
    ];
    expect(lines(await ask('Go'))).toEqual(['Go', 'Done']);
    expect(verdict.status).toBe('passed');
  });

  test.for([
    ['before any reply, costs nothing', [], 2],
    ['after a reply, counts', [doubles], 1],
  ])('a question that is cancelled hangs up on the model and, %s', async ([, first, left]) => {
    const [caller, hungUp] = [new AbortController(), Promise.withResolvers()];
    let leftMeanwhile;
    provider.turns = [
      ...first,
      async (response) => {
        response.once('close', hungUp.resolve);
        // A page may ask before the server has heard of its cancel.
        leftMeanwhile = await questionsLeft();
        caller.abort();
      },
    ];
    const body = { code: AGENT, question: 'Go' };
    const [path, init] = fetchArguments(routes.askAgent, { params: CLAMP, body });
    server.logs.length = 0;

    await expect(learner.send(path, { ...init, signal: caller.signal })).rejects.toThrow('abort');
    await hungUp.promise;

    const questions = server.db.selectFrom('liveQuestions').select('tokens');
    await expect
      .poll(async () => (await questions.execute()).every((one) => one.tokens))
      .toBe(true);
    expect([leftMeanwhile, await questionsLeft()]).toEqual([left, left]);
    // Had the call run on to its time limit, the log would say so, and nothing would count.
    expect(server.logs.join()).not.toContain('gave no reply');
  });

  test('parallel questions cannot beat the daily cap, which starts again the next day', async () => {
    provider.turns = [answers];
    const outcomes = await Promise.allSettled([1, 2, 3, 4, 5].map(() => ask('Go')));

    const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).toEqual(Array(3).fill('daily-cap-reached'));
    expect(provider.requests).toHaveLength(2);
    expect((await ask(0)).status).toBe('passed');

    server.clockOffsetMs = 24 * 3600_000;
    onTestFinished(() => void (server.clockOffsetMs = 0));
    expect(await questionsLeft()).toBe(2);
  });

  test.for([
    ['provider-busy', (response) => response.writeHead(429, { 'retry-after': '60' }).end()],
    ['provider-error', fails(500)],
    ['provider-error', (response) => response.end('<html>')],
    ['provider-misconfigured', fails(401, { message: `Wrong key: ${KEY}`, code: KEY })],
    ['provider-unreachable', (response) => response.destroy()],
    ['provider-timeout', (response) => response.writeHead(200).write('{')],
  ])('%s keeps the trace so far, and costs no question', async ([stopped, turn]) => {
    provider.turns = [doubles, turn];
    const run = await ask('Go');

    expect(run.stopped).toBe(stopped);
    expect(lines(run)).toEqual(['Go', 'model', 'double(21) → 42']);
    expect(JSON.stringify([run, server.logs])).not.toContain(KEY);
    expect(await questionsLeft()).toBe(2);
  });

  test.for([
    ['step-limit', [doubles], 3],
    ['token-limit', [calls('double', { x: 1 }, { usage: { total_tokens: 2500 } })], 2],
    ['token-limit', [says({ content: 'Once upon' }, {}, 'length')], 1],
    ['request-rejected', [doubles, fails(400)], 2],
    ['model-refused', [says({ content: '' }, {}, 'content_filter')], 1],
  ])('%s stops the agent, and the question counts', async ([stopped, turns, requests]) => {
    provider.turns = turns;
    expect((await ask('Go')).stopped).toBe(stopped);
    expect(provider.requests).toHaveLength(requests);
    expect(await questionsLeft()).toBe(1);
  });

  test.for([
    ['request-too-large', 'content: question', "content: 'x'.repeat(70_000)"],
    ['token-limit', 'content: question', "content: 'x'.repeat(30_000)"],
    [
      'request-too-large',
      'messages, tools,',
      "messages, tools: Array.from({ length: 65 }, (_, i) => ({ type: 'function', function: { name: 't' + i } })),",
    ],
    [undefined, 'for (;;)', 'for (;;'],
  ])('code that ends in %s before any request costs nothing', async ([stopped, from, to]) => {
    expect((await ask('Go', AGENT.replace(from, to))).stopped).toBe(stopped);
    expect(provider.requests).toEqual([]);
    expect(await questionsLeft()).toBe(2);
  });

  test("the platform's fault costs no question, and nor does a server that died", async () => {
    const fault = { status: 'internal-error', tests: [], diagnostics: [], output: '' };
    provider.turns = [
      (response, body) => {
        const grade = vi.spyOn(server.grader, 'grade').mockResolvedValueOnce(fault);
        onTestFinished(() => grade.mockRestore());
        doubles(response, body);
      },
    ];
    expect((await ask('Go')).status).toBe('internal-error');
    expect(await questionsLeft()).toBe(2);

    const day = new Date().toISOString().slice(0, 10);
    const underWay = [null, 0].map((tokens) => ({ userId: learner.id, day, tokens }));
    await server.db.insertInto('liveQuestions').values(underWay).execute();
    expect(await questionsLeft()).toBe(1);
    await server.restart();
    expect(await server.db.selectFrom('liveQuestions').selectAll().execute()).toEqual([]);
  });

  test('a refusal is shown as one, in the model’s words', async () => {
    provider.turns = [says({ content: null, refusal: 'I can’t help with that.' })];
    expect(await ask('Go')).toMatchObject({
      stopped: 'model-refused',
      refusal: 'I can’t help with that.',
    });
  });

  test('the provider gets its message back as it came, and the learner sees none of its extras', async () => {
    provider.turns = [says(SIGNED), answers];
    const run = await ask('Go');
    expect(lines(run)).toEqual(['Go', 'Let me see.', 'double(21) → 42', 'Done']);
    expect(provider.requests[1].body.messages[1]).toEqual(SIGNED);
    expect(JSON.stringify(run)).not.toMatch(/signed|pondered/);
  });

  test('a 400 is the learner’s only if a sound request is accepted', async () => {
    provider.turns = [fails(400, { message: 'Invalid schema, for: private question' }), doubles];
    expect((await ask('Go')).stopped).toBe('request-rejected');
    expect(server.logs.join()).not.toContain('private question');

    provider.turns = [fails(400, { message: `API key not valid: ${KEY}` })];
    const run = await ask('Go');
    expect(run.stopped).toBe('provider-misconfigured');
    expect(JSON.stringify(run)).not.toContain('not valid');
    expect(server.logs.join()).toContain('API key not valid: [key]');
    expect(await questionsLeft()).toBe(2);
  });

  test('an admin’s test makes one tool call, or shows the provider’s own error', async () => {
    const admin = await server.user('admin');
    provider.turns = [says(SIGNED), answers];
    expect(await admin.call('testLiveModel')).toEqual({ outcome: 'passed', words: 'Done' });
    expect(provider.requests[1].body.messages).toMatchObject([{}, SIGNED, { content: '42' }]);
    expect(await admin.call('testLiveModel')).toEqual({ outcome: 'no-tool-call', words: 'Done' });

    provider.turns = [doubles, fails(400, { message: `Set reasoning_effort, ${KEY}` })];
    expect(await admin.call('testLiveModel')).toEqual({
      outcome: 'request-rejected',
      status: 400,
      words: expect.stringContaining('Set reasoning_effort, [key]'),
    });
  });

  test('a model that refuses max_tokens gets the limit under its newer name', async () => {
    provider.turns = [fails(400, { param: 'max_tokens' }), answers];
    expect(lines(await ask('Go'))).toEqual(['Go', 'Done']);
    expect(provider.requests[1].body).toMatchObject({ max_completion_tokens: 4096 });
    expect(provider.requests[1].body).not.toHaveProperty('max_tokens');
  });
});

import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { OPEN_API_DOCUMENT } from '../../server/system/open-api.ts';
import { type Known, mostly, nearValid, type Schema, valid } from '../support/near-valid.ts';
import { CLAMP, RIGHT, useServer } from '../support/server.ts';
import { type Client, PASSWORD, tokenOf } from '../support/server-client.ts';

interface Operation {
  method: string;
  path: string;
  'x-access'?: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

// For a longer search: FUZZ_SEED=7 FUZZ_RUNS=500 npm test -- malformed
const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);

const DOCUMENTED: Operation[] = Object.entries(OPEN_API_DOCUMENT.paths!).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => ({ ...operation, method, path })),
);
const ACCOUNT = {
  type: 'object',
  properties: {
    name: {},
    email: {},
    password: {},
    callbackURL: {},
    rememberMe: { type: 'boolean' },
  },
  required: ['name', 'email', 'password'],
};
const SESSION_ROUTES: Operation[] = ['sign-up/email', 'sign-in/email', 'sign-out'].map((name) => ({
  method: 'post',
  path: `/api/auth/${name}`,
  requestBody: { content: { 'application/json': { schema: ACCOUNT } } },
}));
/** What takes things away comes last, and reads come again once odd values have been stored. */
const OPERATIONS = ['get', 'post', 'patch', 'put', 'get', 'delete']
  .flatMap((method) => DOCUMENTED.filter((operation) => operation.method === method))
  .concat(SESSION_ROUTES);

const server = useServer();
const reached = new Set<Operation>();
let admin: Client, learner: Client, zip: Uint8Array;
let known: Known;

beforeAll(async () => {
  const other = await server.user('instructor');
  admin = await server.user('admin');
  learner = await server.user();
  const made = await admin.call('createClass', { body: { name: 'C', timeZone: 'Europe/Paris' } });
  const [params, token] = [{ class: made.id }, tokenOf(made.joinUrl!)];
  await learner.call('joinClass', { params: { token } });
  const times = { opensAt: '2020-01-01T08:00', deadline: '2999-01-01T08:00' };
  const body = { title: 'H', ...times, exercises: [CLAMP] };
  await admin.call('createAssignment', { params, body });
  const passed = await learner.call('submitSolution', { params: CLAMP, body: { code: RIGHT } });
  const invitation = await admin.call('issueInvitation', { body: {} });
  const reset = await admin.call('issuePasswordReset', { params: other });
  const { revision } = await admin.call('getOutline', { params: CLAMP });
  zip = (await admin.request('exportCourse', { params: CLAMP })).bytes;

  // Numeric ids need no entry, since the first of each kind is 1.
  known = {
    course: [CLAMP.course],
    slug: [CLAMP.slug, CLAMP.slug, CLAMP.slug, 'another'],
    chapter: ['exercises'],
    id: [other.id, passed.id],
    submission: [passed.id],
    token: [token, tokenOf(invitation.url), tokenOf(reset.url)],
    version: [passed.version],
    revision: [revision],
    code: [RIGHT],
    path: ['exercise.yaml', 'statement.md'],
    email: [other.email, 'new@example.test'],
    password: [`${PASSWORD} too`],
    timeZone: ['Europe/Paris'],
    opensAt: [times.opensAt],
    deadline: [times.deadline, '3000-01-01T08:00'],
  };
});

test.each(OPERATIONS)('$method $path never answers 500', { timeout: 0 }, async (operation) => {
  const isForLearners = operation['x-access'] === 'learner';
  const callers = SESSION_ROUTES.includes(operation)
    ? [server.visitor()]
    : [admin, ...(isForLearners ? [learner] : [])];
  let turn = 0;
  const property = fc.asyncProperty(requestsTo(operation), async ({ url, ...init }) => {
    const { status, text } = await callers[turn++ % callers.length]!.send(url, init);
    if (status < 300) reached.add(operation);
    expect(
      status,
      server.logs.findLast((line) => line.includes(' error ')),
    ).toBeLessThan(500);
    if (status >= 400) expect(text).not.toMatch(/\bat .+:\d+:\d+|node_modules/);
  });
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
});

test('the requests are near enough to valid that most routes accept one', () => {
  expect(reached.size / DOCUMENTED.length).toBeGreaterThan(2 / 3);
});

function requestsTo({ method, path, parameters = [], requestBody }: Operation) {
  const valuesIn = (place: string) => {
    const own = parameters.filter((parameter) => parameter.in === place);
    const fields = own.map(({ name, schema }) => [
      name,
      mostly(
        place === 'path' ? 8 : 1,
        valid(schema, known, name),
        nearValid(schema, known, name),
      ).map(inUrl),
    ]);
    const requiredKeys = own.filter(({ required }) => required).map(({ name }) => name);
    return fc.record<Record<string, string>>(Object.fromEntries(fields), { requiredKeys });
  };
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const oddTypes = ['text/plain', ';', `${type}; charset=utf-7`, `${type}; charset=x`];
  const parts = {
    params: valuesIn('path'),
    query: valuesIn('query'),
    headers: valuesIn('header'),
    body: content ? bodies(content.schema) : fc.constant(undefined),
    contentType: mostly(15, fc.constant(type ?? ''), fc.constantFrom(...oddTypes)),
    encoding: mostly(30, fc.constant('identity'), fc.constantFrom('gzip', 'br', 'x')),
  };
  return fc.record(parts).map(({ params, query, headers, body, contentType, encoding }) => {
    const search = Object.entries(query).map((pair) => pair.join('='));
    return {
      url: `${path.replace(/\{(\w+)\}/g, (_, name) => params[name]!)}?${search.join('&')}`,
      method: method.toUpperCase(),
      headers: { ...headers, 'content-type': contentType, 'content-encoding': encoding },
      body,
    };
  });
}

function bodies(schema: Schema): fc.Arbitrary<string | Uint8Array> {
  const texts = ['', '{', 'null', '\ufeff{}', '{"__proto__":{}}', 'name,email\n"A,a@example.test'];
  const broken = fc.oneof(
    fc.constantFrom(...texts, '['.repeat(5000) + ']'.repeat(5000)),
    fc.uint8Array(),
  );
  if (schema.format === 'binary') {
    const damaged = fc
      .tuple(fc.nat(zip.length - 1), fc.nat(255))
      .map(([index, byte]) => zip.with(index, byte));
    return fc.oneof(damaged, broken);
  }
  const json = mostly(4, nearValid(schema, known), valid(schema, known)).map((value) =>
    JSON.stringify(value),
  );
  return mostly<string | Uint8Array>(8, json, broken);
}

function inUrl(value: unknown) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return encodeURIComponent(text.toWellFormed());
}

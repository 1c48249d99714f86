import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { packagePath } from '../../../grader/package-path.ts';
import { routes } from '../../../server/contract/index.ts';
import { createClient, PASSWORD } from '../../support/server-client.ts';
import { CLAMP, useServer } from '../../support/server.ts';

const FORWARDED = { 'x-forwarded-for': '198.51.100.1, 192.0.2.7' };

async function auditedAddress(server: ReturnType<typeof useServer>) {
  const admin = await server.user('admin');
  await admin.post('/api/invitations', {}, FORWARDED);
  return (await admin.call('listAuditEvents')).events[0]!.address;
}

describe('on plain HTTP', () => {
  const server = useServer();

  test('a write from another site is refused, and one from ours or a script is not', async () => {
    const learner = await server.user();
    const { url } = server.running;
    const signIn = async (headers: Record<string, string>) =>
      (await learner.post('/api/auth/sign-in/email', { ...learner, password: PASSWORD }, headers))
        .status;

    expect(await signIn({})).toBe(200);
    expect(await signIn({ origin: url })).toBe(200);
    expect(await signIn({ origin: 'null', 'sec-fetch-site': 'same-origin' })).toBe(200);
    expect(await signIn({ origin: 'null' })).toBe(403);
    expect(await signIn({ origin: 'http://127.0.0.1:1', 'sec-fetch-site': 'same-site' })).toBe(403);
    const hints = '/api/courses/basics/exercises/clamp/hints';
    const foreign = await learner.post(hints, {}, { origin: 'https://other.example' });
    expect(foreign.body.code).toBe('foreign-origin');
  });

  test('a sign-in survives two proxies, and refuses a callback that no header can hold', async () => {
    const { email, post } = await server.user();
    const signIn = async (extra: object, headers = {}) =>
      (await post('/api/auth/sign-in/email', { email, password: PASSWORD, ...extra }, headers))
        .status;
    expect(await signIn({}, { 'x-forwarded-proto': 'https, http' })).toBe(200);
    expect(await signIn({ callbackURL: '/😀' })).toBe(400);
  });

  test('a foreign callback reaches the log as one line, and never the console', async () => {
    using error = vi.spyOn(console, 'error');
    const body = { email: 'a@example.test', password: PASSWORD, callbackURL: 'http://a.test/\nX' };
    expect((await server.visitor().post('/api/auth/sign-in/email', body)).status).toBe(403);
    expect(server.logs.find((line) => line.includes('a.test'))).toMatch(/^.* WARN: .*\\nX.*\n$/);
    expect(error).not.toHaveBeenCalled();
  });

  test('a forwarded address is ignored unless a proxy is stated', async () => {
    expect(await auditedAddress(server)).toBe('127.0.0.1');
  });

  test('pages allow only our own scripts, and are not upgraded to HTTPS', async () => {
    const { headers, status } = await server.visitor().send('/courses/basics/clamp');
    expect([status, headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
    expect(headers.get('content-security-policy')).toContain("script-src 'self';");
    expect(headers.get('content-security-policy')).not.toContain('upgrade');
    expect(headers.has('strict-transport-security')).toBe(false);
  });

  test.for([
    ['gzip, deflate, br, zstd', 'br'],
    ['gzip, deflate', 'gzip'],
    ['identity', null],
  ] as const)(
    'a client that takes %s gets scripts and large answers as %s',
    async ([taken, sent]) => {
      const get = (path: string) =>
        fetch(server.running.url + path, { headers: { 'accept-encoding': taken } });
      const script = /\/assets\/[^"]+\.js/.exec(await (await get('/')).text())![0];
      const file = await get(script);
      expect(file.headers.get('content-encoding')).toBe(sent);
      expect(file.headers.get('cache-control')).toContain('immutable');
      expect(await file.text()).toBe(readFileSync(packagePath('dist/web', script), 'utf8'));
      const answer = await get('/api/openapi.json');
      expect(answer.headers.get('content-encoding')).toBe(sent);
      expect(await answer.json()).toHaveProperty('openapi');
    },
  );

  test.for([
    ['', null],
    ['x'.repeat(5000), 'gzip'],
  ] as const)(
    'the answer to a write is compressed only if it is large (%#)',
    async ([text, sent]) => {
      const learner = await server.user();
      const { headers, body } = await learner.post(
        '/api/courses/basics/exercises/clamp/submissions',
        { code: `// ${text}` },
        { 'accept-encoding': 'gzip' },
      );
      expect(body.code).toBe(`// ${text}`);
      expect(headers.get('content-encoding')).toBe(sent);
      expect(Object.fromEntries(headers)).toMatchObject({
        'cache-control': 'no-store',
        'content-type': 'application/json; charset=utf-8',
        vary: 'Accept-Encoding',
        'x-content-type-options': 'nosniff',
      });
    },
  );

  test.for([
    ['fr-CA,en;q=0.5', 'Votre session a pris fin'],
    ['de', 'Your session has ended'],
  ] as const)('a browser that reads %s is told to preload its words', async ([read, words]) => {
    const visitor = server.visitor();
    const page = await visitor.send('/', { headers: { 'accept-language': read } });
    expect(page.headers.get('vary')).toContain('Accept-Language');
    const file = /"modulepreload"[^>]*"(\/assets\/first-[^"]+)"/.exec(page.text)![1]!;
    expect((await visitor.send(file)).text).toContain(words);
  });

  test.each([
    ['/api/nothing', 404, 'not-found'],
    ['/assets/gone.js', 404, 'not-found'],
    ['/docs/gone.md', 404, 'not-found'],
    ['/docs/..%2FREADME.md', 404, 'not-found'],
    ['/api/courses/%E0', 400, 'invalid-request'],
    ['/api/leaderboard?limit=0', 400, 'invalid-request'],
  ])('%s is answered with problem details', async (path, status, code) => {
    const { body, headers } = await server.visitor().send(path);
    expect(headers.get('content-type')).toContain('application/problem+json');
    expect(body).toMatchObject({ status, code, requestId: headers.get('x-request-id') });
  });

  test('the cause of a fault of ours goes to the log with its stack, and the code nowhere', async () => {
    const learner = await server.user();
    const fault = Object.assign(new Error('the cause'), { body: 'private code' });
    vi.spyOn(server.grader, 'grade').mockRejectedValueOnce(fault);
    const answer = await learner.request('runSolution', {
      params: CLAMP,
      body: { code: 'private code' },
    });

    expect(answer.body.code).toBe('internal-error');
    expect(answer.text).not.toContain('the cause');
    expect(server.logs.find((line) => line.includes(answer.body.requestId))).toContain('the cause');
    expect(server.logs.join()).not.toContain('private code');
    expect(server.logs.join()).toMatch(/^ +at .*http\.test\.ts:\d/m);
    expect(answer.text).not.toMatch(/\.ts:\d/);
  });

  test('the OpenAPI document describes every route', async () => {
    const { paths } = (await server.visitor().request('getOpenApi')).body;
    const operations = Object.values<object>(paths).flatMap(Object.values);
    expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
      Object.keys(routes).sort(),
    );
    const { post } = paths['/api/courses/{course}/exercises/{slug}/submissions'];
    expect(Object.keys(post.responses)).toEqual(['201', '202', 'default']);
    expect(post.requestBody.content['application/json'].schema.properties).toHaveProperty('code');
  });
});

describe('behind an HTTPS proxy', () => {
  const publicUrl = 'https://learn.example.test';
  const server = useServer(undefined, { publicUrl, trustProxy: 'loopback' });

  test('cookies are secure, and links and origins use the public URL', async () => {
    const body = { name: 'Sample', email: 'sample@example.test', password: PASSWORD };
    const client = server.visitor();
    const { headers } = await client.post('/api/auth/sign-up/email', body, { origin: publicUrl });

    expect(headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect(headers.has('strict-transport-security')).toBe(true);
    expect((await client.call('getMe')).name).toBe('Sample');
    expect(server.running.setupUrl).toContain(`${publicUrl}/links/`);
  });

  test('the client is the address that the proxy added, whatever the client claims', async () => {
    expect(await auditedAddress(server)).toBe('192.0.2.7');
    await createClient(server.running.url, FORWARDED).signIn('nobody@example.test');
    expect(server.logs.join('')).toContain('A sign-in was refused address="192.0.2.7"');
  });
});

import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../../server/base/backups/back-up.ts';
import { restore } from '../../../server/base/backups/restore.ts';
import { callPlatform } from '../../../server/lms/platforms/call-platform.ts';
import { DAY_MS } from '../../support/classes.ts';
import { useFolder } from '../../support/folders.ts';
import { launch, register, sampleCourse } from '../../support/lms/actions.ts';
import { usePlatform } from '../../support/lms/platform.ts';
import { useServer } from '../../support/server.ts';
import { runToolsmith } from '../../support/toolsmith-command.ts';

const folder = useFolder();
const data = join(folder, 'data');
const server = useServer(undefined, { data });
const [lms, canvas] = [await usePlatform(), await usePlatform('canvas')];
const keyIds = async () =>
  (await server.visitor().send('/lti/jwks')).body.keys.map(({ kid }: { kid: string }) => kid);
const open = async (url: string, headers = {}) => {
  const text = await (await fetch(url, { headers })).text();
  return /<code>(.*)<\/code>/.exec(text)?.[1] ?? 'registered';
};
afterEach(() => {
  server.clockOffsetMs = 0;
  lms.intercept = undefined;
});

test('a registration URL works once, and a failure leaves it good', async () => {
  const admin = await server.user('admin');
  const { url } = await admin.call('issueLmsRegistration');
  expect(await open(url)).toBe('registration-outside');
  lms.intercept = ({ path }, response) =>
    path === '/register' && response.status(400).json({ message: '<No>' });
  expect(await open(lms.registrationUrl(url))).toBe('registration-failed: 400 &#60;No&#62;');
  lms.intercept = undefined;

  const both = await Promise.all([open(lms.registrationUrl(url)), open(lms.registrationUrl(url))]);
  expect(both.sort()).toEqual(['registered', 'registration-expired']);
  expect((await admin.call('getLmsSetup')).platforms).toMatchObject([
    { issuer: lms.url, clientId: lms.tool.clientId, deploymentIds: ['1'] },
  ]);
});

test('a registration URL ends with time, with the next one, and with its admin', async () => {
  const [admin, other] = [await server.user('admin'), await server.user('admin')];
  const issue = async () => lms.registrationUrl((await admin.call('issueLmsRegistration')).url);
  const [replaced, last] = [await issue(), await issue()];
  lms.requests.length = 0;
  expect(await open(replaced)).toBe('registration-expired');
  server.clockOffsetMs = 8 * DAY_MS;
  expect(await open(last)).toBe('registration-expired');
  server.clockOffsetMs = 0;
  await other.call('changeUser', { params: admin, body: { role: 'instructor' } });
  expect(await open(last)).toBe('registration-expired');
  expect(lms.requests).toEqual([]);
});

test('a registration URL that is replaced while in use stays cancelled', async () => {
  const admin = await server.user('admin');
  const url = lms.registrationUrl((await admin.call('issueLmsRegistration')).url);
  lms.intercept = (_request, response) =>
    admin.call('issueLmsRegistration').then(() => response.sendStatus(503));
  expect(await open(url)).toMatch(/^registration-failed/);
  lms.intercept = undefined;
  expect(await open(url)).toBe('registration-expired');
});

test('a platform cannot register under the issuer of another', async () => {
  const { url } = await (await server.user('admin')).call('issueLmsRegistration');
  const urls = ['authorization_endpoint', 'token_endpoint', 'jwks_uri', 'registration_endpoint'];
  const lie = { issuer: canvas.url, ...Object.fromEntries(urls.map((name) => [name, lms.url])) };
  lms.intercept = (_request, response) => response.json(lie);
  expect(await open(lms.registrationUrl(url))).toMatch(
    /^registration-failed: The issuer .* is not at/,
  );
});

test('Canvas gets its placements, any deployment, and the school’s own address', async () => {
  const admin = await server.user('admin');
  const { url } = await admin.call('issueLmsRegistration');
  await open(canvas.registrationUrl(url), { referer: 'https://school.example.test/' });
  const { platforms, addresses } = await admin.call('getLmsSetup');
  expect(platforms.at(-1)).toMatchObject({
    deploymentIds: [],
    audience: null,
    serviceOrigins: ['https://school.example.test'],
  });
  expect(await (await fetch(addresses.canvas)).json()).toMatchObject({
    oidc_initiation_url: canvas.tool.loginUrl,
    target_link_uri: canvas.tool.launchUrl,
    public_jwk_url: canvas.tool.jwksUrl,
    scopes: canvas.tool.scopes,
    extensions: [{ platform: 'canvas.instructure.com', privacy_level: 'public' }],
  });
});

test('the command adds a platform that a running server accepts, and then its other deployments', async () => {
  lms.tool = { ...lms.tool, clientId: 'by-command' };
  const add = (deployment: string, keys = `${lms.url}/keys`) =>
    runToolsmith(
      ...['lti', 'add', '--issuer', lms.url, '--client-id', 'by-command', '--data', data],
      ...['--deployment-id', deployment, '--auth-url', `${lms.url}/auth?tenant=1`],
      ...['--token-url', `${lms.url}/token`, '--jwks-url', keys],
    );
  expect(await add('1', 'keys')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('jwksUrl'),
  });
  expect(await add('1')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(lms.tool.loginUrl),
  });
  await add('2');
  const { platforms } = await (await server.user('admin')).call('getLmsSetup');
  expect(platforms.at(-1)!.deploymentIds).toEqual(['1', '2']);
  expect((await sampleCourse(lms)).link.title).toBe('Week 1');
});

test('a site on https takes no platform on http, and no platform is registered twice', async () => {
  const admin = await server.user('admin');
  const body = (await admin.call('getLmsSetup')).platforms[0]!;
  await expect(admin.call('addLmsPlatform', { body })).rejects.toThrow('platform-exists');
  await server.db.updateTable('site').set({ url: 'https://toolsmith.example.test' }).execute();
  const answer = await admin.request('addLmsPlatform', { body: { ...body, clientId: 'new' } });
  await server.db.updateTable('site').set({ url: server.running.url }).execute();
  expect(answer.body.code).toBe('https-required');
});

test('accounts outlive a platform’s removal, and follow it to another issuer', async () => {
  const admin = await register(server, canvas);
  const { course, instructor: person, owner, params } = await sampleCourse(canvas);
  const { id } = await owner.call('getMe');
  for (const platform of (await admin.call('getLmsSetup')).platforms.filter(
    ({ issuer }) => issuer === canvas.url,
  ))
    await admin.call('removeLmsPlatform', { params: { platform: platform.id } });
  expect(await owner.call('getClassLms', { params })).toEqual({ course: null });
  await expect(owner.choose()).rejects.toThrow('launch-expired');

  await register(server, canvas);
  const again = await launch(canvas, { course, person });
  expect(await again.choose()).toMatchObject({
    step: 'choose-class',
    classes: [{ id: params.class }],
  });
  const platform = (await admin.call('getLmsSetup')).platforms.at(-1)!;
  const body = { ...platform, issuer: 'https://moved.example.test' };
  const change = (more = {}) =>
    admin.call('changeLmsPlatform', {
      params: { platform: platform.id },
      body: { ...body, ...more },
    });
  await expect(change()).rejects.toThrow('issuer-in-use');
  await change({ sameLms: true });
  expect((await again.call('getMe')).id).toBe(id);
  expect((await again.call('listLmsIdentities')).identities).toMatchObject([
    { issuer: body.issuer },
  ]);
});

test('a new key signs at once, the old one is shown for a day, and a backup holds both', async () => {
  const admin = await register(server, lms);
  const [old] = await keyIds();
  await admin.call('rotateLmsKey');
  const ids = await keyIds();
  expect(ids).toEqual([expect.not.stringMatching(old), old]);
  const { keys } = (await server.visitor().send('/lti/jwks')).body;
  expect(Object.keys(keys[0]).sort()).toEqual(['alg', 'e', 'kid', 'kty', 'n', 'use']);

  const backup = backUp(data, join(folder, 'backup.db'));
  await admin.call('rotateLmsKey');
  await server.running.close();
  restore(data, backup);
  await server.restart();
  expect(await keyIds()).toEqual(ids);
  expect((await sampleCourse(lms)).link.title).toBe('Week 1');
  server.clockOffsetMs = 2 * DAY_MS;
  expect(await keyIds()).toEqual([ids[0]]);
});

test('a call stays at the platform’s addresses, and within its limits', async () => {
  const call = (init = {}) => callPlatform([lms.url], `${lms.url}/keys`, init);
  canvas.requests.length = 0;
  await expect(callPlatform([lms.url], `${canvas.url}/keys`)).rejects.toThrow(
    'not one of the platform’s',
  );
  lms.intercept = (_request, response) => response.redirect(`${canvas.url}/keys`);
  await expect(call()).rejects.toThrow(/^302/);
  expect(canvas.requests).toEqual([]);

  lms.intercept = (_request, response) => response.send(Buffer.alloc(10_000_001));
  await expect(call()).rejects.toThrow('more than 10 MB');
  const limit = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(limit.signal);
  onTestFinished(() => timeout.mockRestore());
  lms.intercept = (_request, response) => response.write('{', () => limit.abort());
  await expect(call()).rejects.toThrow('did not answer');
  expect(timeout).toHaveBeenCalledWith(20_000);
});

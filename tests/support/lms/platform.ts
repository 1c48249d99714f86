// A stand-in LMS. It refuses whatever the specifications, Moodle or Canvas would, and spells every
// name out for itself, so that a slip in ours shows.
import { generateKeyPairSync, type KeyObject, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler } from 'express';
import { createRemoteJWKSet, jwtVerify, SignJWT } from 'jose';
import { afterAll } from 'vitest';
import { launchRoutes } from './launches.ts';
import { serviceRoutes } from './services.ts';
import { demand, Course, type Message, SPEC, type Tool } from './world.ts';

export type Platform = Awaited<ReturnType<typeof usePlatform>>;

/** RSA keys are dear, so all platforms share two. */
const KEYS = [0, 1].map(() => generateKeyPairSync('rsa', { modulusLength: 2048 }));
const TOOL = `${SPEC}/lti-tool-configuration`;

export async function usePlatform(flavour?: 'moodle' | 'canvas') {
  const lms = await startPlatform(flavour);
  afterAll(() => lms[Symbol.dispose]());
  return lms;
}

/** It is at `localhost`, which to a browser is another site than our `127.0.0.1`. */
export async function startPlatform(flavour: 'moodle' | 'canvas' = 'moodle') {
  const app = express();
  const server = app.listen(0, 'localhost');
  await once(server, 'listening');
  const url = `http://localhost:${(server.address() as AddressInfo).port}`;

  const lms = {
    flavour,
    url,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
    tool: undefined as unknown as Tool,
    courses: new Map<string, Course>(),
    /** By message hint. Each works once. */
    messages: new Map<string, Message>(),
    /** The scopes of each access token. */
    tokens: new Map<string, string[]>(),
    /** Which key it signs with and publishes. */
    key: 0,
    isDown: false,
    /** Answers a request in its place, unless it returns false. */
    intercept: undefined as ((...call: Parameters<express.RequestHandler>) => unknown) | undefined,
    /** The method and URL of each. */
    requests: [] as string[],

    addCourse(title = 'Sample course') {
      const course = new Course(title);
      lms.courses.set(course.id, course);
      return course;
    },
    sign(claims: object, key: KeyObject = KEYS[lms.key]!.privateKey) {
      const header = { alg: 'RS256', kid: `key-${lms.key}` };
      return new SignJWT({ ...claims }).setProtectedHeader(header).sign(key);
    },
    /** A key that it doesn't publish. */
    strangeKey: () => KEYS[1 - lms.key]!.privateKey,
    /** Checks what the tool signed. */
    async verify(token: string, audience: string) {
      const keys = createRemoteJWKSet(new URL(lms.tool.jwksUrl));
      const checks = { algorithms: ['RS256'], issuer: lms.tool.clientId, audience };
      const { payload } = await jwtVerify(token, keys, {
        ...checks,
        requiredClaims: ['iat', 'exp'],
      });
      return payload;
    },
    /** What the LMS makes of a registration URL that its admin pastes. */
    registrationUrl(pasted: string) {
      const query = { openid_configuration: `${url}/openid`, registration_token: 'once' };
      return `${pasted}&${new URLSearchParams(query)}`;
    },
  };

  app.use((request, response, next) => {
    lms.requests.push(`${request.method} ${request.url}`);
    response.set('Connection', 'close');
    if (lms.isDown) request.socket.destroy();
    else if (!lms.intercept || lms.intercept(request, response, next) === false) next();
  });
  app.get('/keys', (_request, response) => {
    const key = KEYS[lms.key]!.publicKey.export({ format: 'jwk' });
    response.json({ keys: [{ ...key, kid: `key-${lms.key}`, alg: 'RS256', use: 'sig' }] });
  });
  app.get('/openid', (_request, response) => {
    response.json({
      issuer: url,
      authorization_endpoint: `${url}/auth?tenant=1`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
      registration_endpoint: `${url}/register`,
      authorization_server: flavour === 'canvas' ? 'localhost' : undefined,
      [`${SPEC}/lti-platform-configuration`]: { product_family_code: flavour },
    });
  });
  app.post('/register', express.json(), ({ body, headers }, response) => {
    demand(headers.authorization === 'Bearer once', 401, 'Wrong registration token');
    demand(body.application_type === 'web' && body.client_name, 400, 'Not a named web application');
    demand(body.token_endpoint_auth_method === 'private_key_jwt', 400, 'Wrong method');
    demand(body.response_types.includes('id_token'), 400, 'Wrong response types');
    demand(
      body.grant_types.toSorted().join() === 'client_credentials,implicit',
      400,
      'Wrong grants',
    );
    const { domain, target_link_uri, messages, custom_parameters } = body[TOOL];
    demand(domain === new URL(target_link_uri).host, 400, 'Wrong domain');
    const picker = messages.find(({ type }: { type: string }) => type === 'LtiDeepLinkingRequest');
    demand(
      flavour === 'canvas' ? picker.placements.includes('assignment_selection') : picker,
      400,
      'No picker',
    );
    lms.tool = {
      clientId: randomUUID(),
      loginUrl: body.initiate_login_uri,
      redirectUrls: body.redirect_uris,
      jwksUrl: body.jwks_uri,
      launchUrl: target_link_uri,
      scopes: body.scope.split(' '),
      custom: custom_parameters,
    };
    const deployment = flavour === 'moodle' && { deployment_id: '1' };
    response.json({
      ...body,
      client_id: lms.tool.clientId,
      [TOOL]: { ...body[TOOL], ...deployment },
    });
  });
  app.use(launchRoutes(lms), serviceRoutes(lms));
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express counts the parameters
  app.use((({ status = 400, message }, _request, response, _next) => {
    const body = flavour === 'moodle' ? { status, reason: message } : { errors: { message } };
    response.status(status).json(body);
  }) as ErrorRequestHandler);
  return lms;
}

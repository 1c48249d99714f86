import type { BetterAuthPlugin, GenericEndpointContext } from 'better-auth';
import {
  createAuthEndpoint,
  generateGenericState,
  getSessionFromCtx,
  parseGenericState,
} from 'better-auth/api';
import { generateRandomString } from 'better-auth/crypto';
import type { Logger } from 'pino';
import { z } from 'zod';
import { isStorageError } from '../../../db/open-database.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import { ssoStartSchema } from '../../contract/index.ts';
import { addressOf, openSession } from '../accounts/endpoints.ts';
import { requireRecentSignIn } from '../accounts/require-proof.ts';
import { admit, type Rosters } from './admit.ts';
import { createProvider, type Provider, type SsoOptions } from './provider.ts';

const LIFETIME_MS = 10 * 60_000;

/** What the browser carries to the provider and back, in an encrypted cookie. */
const intentSchema = z.object({ token: z.string().optional(), attachTo: z.string().optional() });

type Services = Store & { log: Logger; rosters: Rosters; provider: Provider };
type Call = GenericEndpointContext;

/** better-auth speaks the protocol. Who gets which account is for `admit` to say. */
export function singleSignOn(
  rest: Omit<Services, 'provider'>,
  options: SsoOptions,
): BetterAuthPlugin {
  const services = { ...rest, provider: createProvider(options) };
  /** Each step says where the browser goes next. */
  const redirectBy = (step: typeof start) => async (call: Call) => {
    const url = await step(services, call).catch((err: unknown) => {
      // A refusal is no fault of ours, so the log needs no stack of it.
      const why = err instanceof Refusal ? { reason: err.message } : { err };
      services.log.warn({ address: addressOf(call), ...why }, 'A single sign-on was refused');
      const fault = isStorageError(err) ? 'storage-failed' : 'sso-failed';
      return `/sign-in/refused?code=${err instanceof Refusal ? err.code : fault}`;
    });
    call.setHeader('Cache-Control', 'no-store');
    throw call.redirect(url);
  };
  return {
    id: 'single-sign-on',
    endpoints: {
      startSso: createAuthEndpoint('/sso/start', { method: 'GET' }, redirectBy(start)),
      finishSso: createAuthEndpoint('/sso/callback', { method: 'GET' }, redirectBy(finish)),
    },
  };
}

async function start(services: Services, call: Call): Promise<string> {
  const { next, link, attach } = ssoStartSchema.parse(call.query ?? {});
  // A school's portal may link here, but only our own pages may ask for more than a sign-in.
  if ((link || attach) && call.headers?.get('sec-fetch-site')?.endsWith('-site'))
    throw new Refusal('forbidden');
  const attachTo = attach && (await requireRecentUser(services, call));

  const secrets = {
    codeVerifier: generateRandomString(128),
    idTokenNonce: generateRandomString(32),
  };
  const { state } = await generateGenericState(call, {
    ...secrets,
    callbackURL: next,
    expiresAt: Date.now() + LIFETIME_MS,
    serverContext: { token: link, attachTo },
  });
  const attempt = { ...secrets, state, redirectURI: redirectUri(call) };
  return String(await services.provider.authorizationUrl(call.context, attempt));
}

async function finish(services: Services, call: Call): Promise<string> {
  const { state, code, error } = call.query ?? {};
  const { codeVerifier, idTokenNonce, callbackURL, serverContext } = await parseGenericState(
    call,
    state,
  );
  if (typeof code !== 'string') throw new Error(`The provider answered ${JSON.stringify(error)}`);
  const intent = intentSchema.parse(serverContext ?? {});
  if (intent.attachTo && intent.attachTo !== (await getSessionFromCtx(call))?.user.id)
    throw new Refusal('account-changed');

  const attempt = { code, codeVerifier, idTokenNonce, redirectURI: redirectUri(call) };
  const identity = await services.provider.identify(call.context, attempt);
  await openSession(call, await admit(services, { identity, ...intent, address: addressOf(call) }));
  return callbackURL;
}

async function requireRecentUser(store: Store, call: Call): Promise<string> {
  const found = await getSessionFromCtx(call);
  if (!found) throw new Refusal('sign-in-required');
  await requireRecentSignIn(store, { sessionId: found.session.id });
  return found.user.id;
}

function redirectUri({ context }: Call): string {
  return `${context.baseURL}/sso/callback`;
}

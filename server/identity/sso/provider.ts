import type { AuthContext } from 'better-auth';
import type { OAuthProvider } from 'better-auth/oauth2';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import pTimeout from 'p-timeout';
import { asName } from '../../base/one-line.ts';
import { emailSchema } from '../../contract/index.ts';

const TIMEOUT_MS = 10_000;

export interface SsoOptions {
  /** With no slash at its end. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  name: string;
}

/** Who the provider says has signed in. */
export interface Identity {
  issuer: string;
  subject: string;
  name: string | undefined;
  email: string | undefined;
  isVerified: boolean;
}

/** What ties the provider's answer to the browser that asked for it. */
interface Attempt {
  codeVerifier: string;
  idTokenNonce: string | undefined;
  redirectURI: string;
}

export interface Provider {
  authorizationUrl(context: AuthContext, attempt: Attempt & { state: string }): Promise<URL>;
  identify(context: AuthContext, attempt: Attempt & { code: string }): Promise<Identity>;
}

/**
 * Discovery waits for the first sign-in. Installed as a plugin, better-auth's client would discover
 * at start-up, and a provider that hangs then would hold up every session.
 */
export function createProvider(options: SsoOptions): Provider {
  let known: OAuthProvider | undefined;
  function ask<T>(context: AuthContext, call: (client: OAuthProvider) => Promise<T>): Promise<T> {
    const asking = async (): Promise<T> => call((known ??= await discover(options, context)));
    return pTimeout(asking(), { milliseconds: TIMEOUT_MS, message: 'The provider did not answer' });
  }
  return {
    authorizationUrl: (context, attempt) =>
      ask(context, async (client) => client.createAuthorizationURL(attempt)),
    identify: (context, attempt) =>
      ask(context, (client) => exchangeCode(options.issuer, client, attempt)),
  };
}

async function discover(
  { issuer, clientId, clientSecret }: SsoOptions,
  context: AuthContext,
): Promise<OAuthProvider> {
  const discoveryUrl = `${issuer}/.well-known/openid-configuration`;
  const plugin = genericOAuth({
    config: [
      {
        providerId: 'sso',
        discoveryUrl,
        clientId,
        clientSecret,
        authentication: 'basic',
        scopes: ['openid', 'email', 'profile'],
        pkce: true,
        requireIdTokenVerification: true,
      },
    ],
  });
  const [client] = (await plugin.init(context)).context.socialProviders;
  if (!client) throw new Error(`${discoveryUrl} gave no usable configuration`);
  if (client.issuer?.replace(/\/$/, '') !== issuer)
    throw new Error(`The provider's issuer is ${client.issuer}, and not ${issuer}`);
  return client;
}

async function exchangeCode(
  issuer: string,
  client: OAuthProvider,
  attempt: Attempt & { code: string },
): Promise<Identity> {
  const tokens = await client.validateAuthorizationCode(attempt).catch((refusal: unknown) => {
    // The provider's own answer, such as `invalid_client`, is thrown as a plain object.
    const { error = String(refusal) } = Object(refusal) as { error?: string };
    throw new Error(`The provider gave no token: ${error}`);
  });
  if (!tokens?.idToken) throw new Error('The provider gave no ID token');
  // This checks the token's signature, issuer, audience, expiry and nonce.
  const found = await client.getUserInfo({ ...tokens, expectedIdTokenNonce: attempt.idTokenNonce });
  const { sub: subject } = Object(found?.data) as { sub?: unknown };
  if (!found || typeof subject !== 'string' || !subject)
    throw new Error('The ID token did not pass its checks');

  const { name, email, emailVerified } = found.user;
  const address = emailSchema.safeParse(email).data;
  return {
    issuer,
    subject,
    name: (typeof name === 'string' && asName(name)) || undefined,
    email: address,
    isVerified: emailVerified && address !== undefined,
  };
}

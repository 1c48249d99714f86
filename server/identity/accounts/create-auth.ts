import { betterAuth, type BetterAuthOptions } from 'better-auth';
import { APIError, createAuthMiddleware } from 'better-auth/api';
import type { Logger } from 'pino';
import { isStorageError } from '../../../db/open-database.ts';
import { readSettings } from '../../base/settings.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import {
  emailSchema,
  languageSchema,
  MAX_NAME_LENGTH,
  nameSchema,
  PASSWORD_LENGTH,
} from '../../contract/index.ts';
import { mailVerification } from '../mail/verify-address.ts';
import type { Rosters } from '../sso/admit.ts';
import type { SsoOptions } from '../sso/provider.ts';
import { singleSignOn } from '../sso/single-sign-on.ts';
import { dropUnfinishedSignUp } from './credentials.ts';
import type { GuessLimit } from './guess-limit.ts';
import { requirePasswordsOn } from './passwords.ts';
import { signInByLink } from './sign-in-by-link.ts';

const COOKIE_PREFIX = 'toolsmith';
export const SESSION_COOKIE = `${COOKIE_PREFIX}.session_token`;

const USER = {
  modelName: 'users',
  additionalFields: {
    role: { type: 'string', input: false, defaultValue: 'learner' },
    disabled: { type: 'boolean', input: false, defaultValue: false },
    signUpUnfinished: { type: 'boolean', input: false, returned: false, defaultValue: true },
  },
} as const;

type Options = BetterAuthOptions & { user: typeof USER };
export type Auth = ReturnType<typeof betterAuth<Options>>;

/** better-auth writes through our connection: a call to it inside a transaction hangs. */
export function createAuth(
  services: Store & { guesses: GuessLimit; log: Logger; rosters: Rosters },
  {
    secret,
    publicUrl,
    isDemo,
    sso,
  }: { secret: string; publicUrl: string; isDemo?: boolean; sso?: SsoOptions },
): Auth {
  return betterAuth<Options>({
    secret,
    baseURL: publicUrl,
    database: { db: services.db, type: 'sqlite' },
    user: USER,
    // In a cookie, so that a visitor who starts a single sign-on writes nothing to the database.
    account: { modelName: 'credentials', storeStateStrategy: 'cookie' },
    session: { modelName: 'sessions', expiresIn: 30 * 24 * 60 * 60 },
    verification: { modelName: 'verifications' },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    // Its limit is by address, which would stop a classroom. Ours is by account.
    rateLimit: { enabled: false },
    plugins: [signInByLink(services), ...(sso ? [singleSignOn(services, sso)] : [])],
    hooks: requestHooks(services),
    databaseHooks: admissionHooks(services),
    advanced: {
      // Every port of a host gets the same cookies, and a demo must not replace a real site's.
      cookiePrefix: isDemo ? `${COOKIE_PREFIX}-demo-${new URL(publicUrl).port}` : COOKIE_PREFIX,
      useSecureCookies: publicUrl.startsWith('https:'),
      ipAddress: { disableIpTracking: true },
      // `refuseForeignWrite` guards these routes too, and unlike this check it lets scripts in.
      disableCSRFCheck: true,
      disableOriginCheck: false,
    },
    onAPIError: { throw: true },
    telemetry: { enabled: false },
    // Setting a `level` here would make it print each refusal to the console as well.
    logger: {
      log(level, message, err) {
        // It logs a full disk and then answers as if the request were at fault.
        if (isStorageError(err)) throw err;
        // Its messages quote what the client sent, and one with no error behind it is the client's fault.
        const ours = level !== 'error' ? 'debug' : err instanceof Error ? 'error' : 'warn';
        services.log[ours]({ said: String(message).slice(0, 500), err }, 'better-auth reports');
      },
    },
  });
}

function requestHooks(services: Store & { guesses: GuessLimit }): BetterAuthOptions['hooks'] {
  const { guesses } = services;
  return {
    before: createAuthMiddleware(async ({ path, body }) => {
      if (path !== '/sign-in/email' && path !== '/sign-up/email') return;
      await requirePasswordsOn(services);
      // It would go into a Location header as it is.
      if (typeof body?.callbackURL === 'string' && /[^ -~]/.test(body.callbackURL))
        throw new APIError('BAD_REQUEST', { code: 'INVALID_CALLBACK_URL', message: 'Invalid URL' });
      // Checked at sign-up too, so that no account has an address that this limit would skip.
      const email = emailSchema.safeParse(body?.email).data;
      if (!email)
        throw new APIError('BAD_REQUEST', { code: 'INVALID_EMAIL', message: 'Invalid email' });
      if (path === '/sign-up/email') return dropUnfinishedSignUp(services, email);
      const waitSeconds = guesses.attempt(email);
      if (waitSeconds === 0) return;
      throw new APIError(
        'TOO_MANY_REQUESTS',
        { code: 'TOO_MANY_ATTEMPTS', message: `Too many attempts. Wait ${waitSeconds} s.` },
        { 'Retry-After': String(waitSeconds) },
      );
    }),
    after: createAuthMiddleware(async ({ path, body, context }) => {
      const user = context.newSession?.user;
      if (user && path === '/sign-in/email') guesses.forgive(user.email);
      if (user && path === '/sign-up/email') {
        const language = languageSchema.safeParse(body?.language).data;
        await inTransaction(services, (store) => mailVerification(store, user, language));
      }
    }),
  };
}

function admissionHooks({ db }: Store): BetterAuthOptions['databaseHooks'] {
  const beforeSignUp = async (user: { name: string }): Promise<{ data: object }> => {
    if ((await readSettings(db)).signUp !== 'open') {
      const message = 'Sign-up is by invitation only.';
      throw new APIError('FORBIDDEN', { code: 'INVITATION_REQUIRED', message });
    }
    const name = nameSchema.safeParse(user.name).data;
    if (!name) {
      const message = `A name is one line of 1 to ${MAX_NAME_LENGTH} characters.`;
      throw new APIError('BAD_REQUEST', { code: 'INVALID_NAME', message });
    }
    return { data: { name, image: null } };
  };
  const beforeSignIn = async ({ userId }: { userId: string }): Promise<void> => {
    const users = db.selectFrom('users').select('disabled');
    if ((await users.where('id', '=', userId).executeTakeFirst())?.disabled) {
      const message = 'An admin has disabled this account.';
      throw new APIError('FORBIDDEN', { code: 'ACCOUNT_DISABLED', message });
    }
  };
  return {
    user: { create: { before: beforeSignUp } },
    session: { create: { before: beforeSignIn } },
  };
}

import { randomUUID } from 'node:crypto';
import {
  fetchArguments,
  type RequestOf,
  type ResponseOf,
  type RouteName,
  type Routes,
  routes,
} from '../../server/contract/index.ts';

export const PASSWORD = 'a sample password';

export function sampleAccount(name = 'Sample learner') {
  return { name, email: `${randomUUID()}@example.org`, password: PASSWORD };
}

export type Client = ReturnType<typeof createClient>;

type Arguments<N extends RouteName> =
  object extends RequestOf<Routes[N]> ? [RequestOf<Routes[N]>?] : [RequestOf<Routes[N]>];

/** Calls the API as a script would, keeping its session cookie. */
export function createClient(url: string, standingHeaders: Record<string, string> = {}) {
  let cookie = standingHeaders.cookie ?? '';

  async function send(path: string, init: RequestInit = {}) {
    // A connection kept alive would be dead after a restart.
    const sent = { connection: 'close', ...standingHeaders, cookie, ...init.headers };
    const response = await fetch(url + path, { ...init, headers: sent });
    const session = response.headers.getSetCookie().find((one) => one.includes('session_token'));
    if (session) cookie = session.split(';')[0]!;
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    const { status, headers } = response;
    return { status, headers, bytes, text, body: isJson ? JSON.parse(text) : undefined };
  }

  function post(path: string, body: unknown, headers: Record<string, string> = {}) {
    headers = { 'content-type': 'application/json', ...headers };
    return send(path, { method: 'POST', headers, body: JSON.stringify(body) });
  }

  /** The whole answer of a route, whatever its status. */
  function request<N extends RouteName>(name: N, ...[input]: Arguments<N>) {
    return send(...fetchArguments(routes[name], (input ?? {}) as RequestOf<Routes[N]>));
  }

  /** The body of a route's answer. A problem is thrown, with its code as the message. */
  async function call<N extends RouteName>(name: N, ...input: Arguments<N>) {
    const { status, body } = await request(name, ...input);
    if (status >= 400) throw new Error(body.code, { cause: body });
    return body as ResponseOf<Routes[N]>;
  }

  return {
    send,
    post,
    request,
    call,
    signUp: (name: string, email: string, password = PASSWORD) =>
      post('/api/auth/sign-up/email', { name, email, password }),
    signIn: (email: string, password = PASSWORD) =>
      post('/api/auth/sign-in/email', { email, password }),
  };
}

export function tokenOf(link: string) {
  return link.split('/').at(-1)!;
}

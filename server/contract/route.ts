import type { z } from 'zod';

/** The least that a caller must be. Each level includes those after it. */
export type Access = 'visitor' | 'learner' | 'instructor' | 'admin';

/** One definition gives a route its parsing, its access rule, its OpenAPI entry and its types. */
export interface Route {
  summary: string;
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  access: Access;
  /** Closed to API tokens, because it hands out a way into an account. */
  sessionOnly?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** In the place of `body`: the request is a file of this media type. */
  upload?: string;
  /** For a route that needs more than the usual limit. */
  maxBodyBytes?: number;
  /** For a body in which one object may have more keys than usual. */
  maxKeys?: number;
  /** The answer is a file of this media type, whose content the handler returns. */
  download?: string;
  /** The statuses of success. `[200]` by default. */
  statuses?: readonly [number, ...number[]];
  response: z.ZodType;
}

export const REQUEST_PARTS = ['params', 'query', 'headers', 'body'] as const;
type PartOf<R> = keyof R & (typeof REQUEST_PARTS)[number];

/** What a client sends. `query` and `headers` may be left out. */
export type RequestOf<R> = { [P in PartOf<R> & ('params' | 'body')]: z.input<R[P]> } & {
  [P in PartOf<R> & ('query' | 'headers')]?: z.input<R[P]>;
} & UploadOf<R>;

type UploadOf<R> = R extends { upload: string } ? { file: Uint8Array<ArrayBuffer> } : unknown;

/** What a handler gets. */
export type ParsedRequestOf<R> = { [P in PartOf<R>]: z.output<R[P]> } & UploadOf<R>;

export type ResponseOf<R extends Route> = z.output<R['response']>;

/** A response whose lists may be made as they are sent. */
export type Streamed<T> = {
  [Key in keyof T]: T[Key] | (T[Key] extends (infer Item)[] ? AsyncIterable<Item> : never);
};

/** What a client must know of a route to call it. */
export type Address = Pick<Route, 'method' | 'path' | 'upload'>;

interface AnyRequest {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  headers?: Record<string, string | undefined>;
  body?: unknown;
  file?: Uint8Array<ArrayBuffer>;
}

interface FetchInit {
  method: string;
  headers: Record<string, string>;
  body?: AnyRequest['file'] | string;
}

/** The arguments that make `fetch` call a route. */
export function fetchArguments<R extends Address>(
  route: R,
  request: RequestOf<R>,
): [url: string, init: FetchInit] {
  const { params = {}, query = {}, headers = {}, body, file } = request as AnyRequest;
  const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const search = new URLSearchParams(given(query)).toString();
  const type = body === undefined ? route.upload : 'application/json';
  return [
    search ? `${path}?${search}` : path,
    {
      method: route.method.toUpperCase(),
      headers: given({ 'content-type': type, ...headers }),
      body: file ?? JSON.stringify(body),
    },
  ];
}

function given(values: Record<string, unknown>): Record<string, string> {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

// Every request that we make to a platform goes through here.
import type { z } from 'zod';
import type { Platform } from '../../contract/index.ts';

const TIME_LIMIT_MS = 20_000;
const MAX_ANSWER_BYTES = 10_000_000;
const MAX_REASON_LENGTH = 300;

/** Its message is for the staff to read. It has a status if the platform answered. */
export class PlatformError extends Error {
  override name = 'PlatformError';
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

export function originsOf(platform: Platform): string[] {
  const { issuer, authUrl, tokenUrl, jwksUrl, serviceOrigins } = platform;
  const urls = [issuer, authUrl, tokenUrl, jwksUrl, ...serviceOrigins];
  return urls.filter((url) => /^https?:/i.test(url)).flatMap((url) => URL.parse(url)?.origin ?? []);
}

/** Gives a successful answer, wholly read. It follows no redirect, which could lead anywhere. */
export async function callPlatform(
  origins: string[],
  url: string,
  init: RequestInit = {},
): Promise<Response> {
  const { origin } = URL.parse(url) ?? {};
  if (!origin || !origins.includes(origin)) {
    throw new PlatformError(
      `${origin ?? 'This'} is not one of the platform’s registered addresses. An admin can add it.`,
    );
  }
  const limits = [AbortSignal.timeout(TIME_LIMIT_MS), ...(init.signal ? [init.signal] : [])];
  try {
    const answer = await fetch(url, {
      ...init,
      redirect: 'manual',
      signal: AbortSignal.any(limits),
    });
    const body = await readAtMost(answer, origin);
    if (!answer.ok) throw new PlatformError(reasonIn(answer, body), answer.status);
    return new Response(body, { headers: answer.headers });
  } catch (error) {
    if (error instanceof PlatformError) throw error;
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new PlatformError(
      `${origin} did not answer: ${cause?.message || cause?.code || message}`,
    );
  }
}

export async function readJson<T>(answer: Response, schema: z.ZodType<T>): Promise<T> {
  return readValue(await answer.json().catch(() => undefined), schema);
}

export function readValue<T>(value: unknown, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const place = error.issues[0]?.path.join('.');
  throw new PlatformError(
    `The platform’s answer ${place ? `has no valid ${place}` : 'is not the JSON that was asked for'}.`,
  );
}

async function readAtMost({ body }: Response, origin: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new PlatformError(`${origin} sent more than 10 MB.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Moodle gives its reason in the status line or under `reason`, and Canvas under `message`. */
function reasonIn({ status, statusText, headers }: Response, body: string): string {
  const start = body.slice(0, 4000);
  const quoted = /"(?:reason|message|error_description)"\s*:\s*"((?:[^"\\]|\\.)+)"/.exec(
    start,
  )?.[1];
  const words = quoted ?? (headers.get('content-type')?.includes('html') ? '' : start.trim());
  return `${status} ${words || statusText}`.replace(/\s+/g, ' ').slice(0, MAX_REASON_LENGTH);
}

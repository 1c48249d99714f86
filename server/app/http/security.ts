import type { Request, RequestHandler } from 'express';
import helmet from 'helmet';
import { Refusal } from '../../base/refusal.ts';

export function securityHeaders(publicUrl: string): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        workerSrc: ["'self'"],
        // Monaco positions its lines and sets its theme with inline styles.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        fontSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });
}

/** Stops another site's page from writing with a visitor's cookie, or from signing them in. */
export function refuseForeignWrite(request: Request, publicUrl: string): void {
  if (isWrite(request) && isForeign(request, publicUrl)) throw new Refusal('foreign-origin');
}

export function isWrite({ method }: Request): boolean {
  return method !== 'GET' && method !== 'HEAD';
}

/** A browser names the origin of every write, so a request that names none comes from a script. */
function isForeign({ headers }: Request, publicUrl: string): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site) return site !== 'same-origin';
  return origin !== undefined && origin !== publicUrl && URL.parse(origin)?.host !== host;
}

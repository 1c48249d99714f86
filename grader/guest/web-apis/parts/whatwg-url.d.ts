// The package's own URL classes need SharedArrayBuffer, so we take the parser that is under them.

declare module 'whatwg-url/lib/url-state-machine.js' {
  export interface UrlRecord {
    scheme: string;
    username: string;
    password: string;
    host: string | number | number[] | null;
    port: number | null;
    path: string | string[];
    query: string | null;
    fragment: string | null;
  }
  export function basicURLParse(
    input: string,
    options?: { baseURL?: UrlRecord; url?: UrlRecord; stateOverride?: string },
  ): UrlRecord | null;
  export function cannotHaveAUsernamePasswordPort(url: UrlRecord): boolean;
  export function hasAnOpaquePath(url: UrlRecord): boolean;
  export function serializeHost(host: string | number | number[]): string;
  export function serializePath(url: UrlRecord): string;
  export function serializeURL(url: UrlRecord): string;
  export function serializeURLOrigin(url: UrlRecord): string;
  export function setThePassword(url: UrlRecord, password: string): void;
  export function setTheUsername(url: UrlRecord, username: string): void;
}

declare module 'whatwg-url/lib/urlencoded.js' {
  export function parseUrlencodedString(query: string): [string, string][];
  export function serializeUrlencoded(pairs: [string, string][]): string;
}

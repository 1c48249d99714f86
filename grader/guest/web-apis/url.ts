import * as parser from 'whatwg-url/lib/url-state-machine.js';
import { coded, describeClass, toText } from './parts/conventions.ts';
import { linkQuery, URLSearchParams } from './parts/search-params.ts';

export { URLSearchParams };

export class URL {
  #record: parser.UrlRecord;
  readonly #params = new URLSearchParams();

  constructor(input: string, base?: string) {
    this.#record = parseOrThrow(input, base);
    this.#linkParams();
  }

  static canParse(input: string, base?: string): boolean {
    return parse(input, base) !== null;
  }

  static parse(input: string, base?: string): URL | null {
    return parse(input, base) && new URL(input, base);
  }

  get href(): string {
    return parser.serializeURL(this.#record);
  }
  set href(value: string) {
    this.#record = parseOrThrow(value);
    this.#linkParams();
  }

  get origin(): string {
    return parser.serializeURLOrigin(this.#record);
  }

  get protocol(): string {
    return `${this.#record.scheme}:`;
  }
  set protocol(value: string) {
    this.#parsePart('scheme start', `${value}:`);
  }

  get username(): string {
    return this.#record.username;
  }
  set username(value: string) {
    if (this.#hasAuthority) parser.setTheUsername(this.#record, toText(value));
  }

  get password(): string {
    return this.#record.password;
  }
  set password(value: string) {
    if (this.#hasAuthority) parser.setThePassword(this.#record, toText(value));
  }

  get host(): string {
    return this.port ? `${this.hostname}:${this.port}` : this.hostname;
  }
  set host(value: string) {
    if (!parser.hasAnOpaquePath(this.#record)) this.#parsePart('host', value);
  }

  get hostname(): string {
    return parser.serializeHost(this.#record.host ?? '');
  }
  set hostname(value: string) {
    if (!parser.hasAnOpaquePath(this.#record)) this.#parsePart('hostname', value);
  }

  get port(): string {
    return String(this.#record.port ?? '');
  }
  set port(value: string) {
    if (value === '') this.#record.port = null;
    else if (this.#hasAuthority) this.#parsePart('port', value);
  }

  get pathname(): string {
    return parser.serializePath(this.#record);
  }
  set pathname(value: string) {
    if (parser.hasAnOpaquePath(this.#record)) return;
    this.#record.path = [];
    this.#parsePart('path start', value);
  }

  get search(): string {
    return this.#record.query ? `?${this.#record.query}` : '';
  }
  set search(value: string) {
    this.#setSuffix('query', /^\?/, toText(value));
    this.#linkParams();
  }

  get searchParams(): URLSearchParams {
    return this.#params;
  }

  get hash(): string {
    return this.#record.fragment ? `#${this.#record.fragment}` : '';
  }
  set hash(value: string) {
    this.#setSuffix('fragment', /^#/, toText(value));
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }

  get #hasAuthority(): boolean {
    return !parser.cannotHaveAUsernamePasswordPort(this.#record);
  }

  #parsePart(stateOverride: string, value: string): void {
    parser.basicURLParse(toText(value), { url: this.#record, stateOverride });
  }

  #setSuffix(part: 'query' | 'fragment', marker: RegExp, value: string): void {
    this.#record[part] = value ? '' : null;
    if (value) this.#parsePart(part, value.replace(marker, ''));
  }

  #linkParams(): void {
    linkQuery(this.#params, this.#record.query ?? '', (query) => {
      this.#record.query = query || null;
    });
  }
}
describeClass(URL, 'URL', [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'searchParams',
  'hash',
]);

function parse(input: string, base?: string): parser.UrlRecord | null {
  const baseURL = base === undefined ? undefined : parser.basicURLParse(toText(base));
  return baseURL === null ? null : parser.basicURLParse(toText(input), { baseURL });
}

function parseOrThrow(input: string, base?: string): parser.UrlRecord {
  const record = parse(input, base);
  if (record) return record;
  const error = coded(new TypeError('Invalid URL'), 'ERR_INVALID_URL');
  throw Object.assign(error, { input: `${input}` }, base === undefined ? {} : { base: `${base}` });
}

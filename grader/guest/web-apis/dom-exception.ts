import { describeClass } from './parts/conventions.ts';

/** Each name's legacy `code` is its position. */
const NAMES =
  ',IndexSize,,HierarchyRequest,WrongDocument,InvalidCharacter,,NoModificationAllowed,NotFound,NotSupported,InUseAttribute,InvalidState,Syntax,InvalidModification,Namespace,InvalidAccess,,TypeMismatch,Security,Network,Abort,URLMismatch,QuotaExceeded,Timeout,InvalidNodeType,DataClone'
    .split(',')
    .map((name) => name && `${name}Error`);

export class DOMException extends Error {
  readonly #message: string;
  readonly #name: string;

  constructor(message = '', options: string | { name?: string; cause?: unknown } = 'Error') {
    const isObject = typeof options === 'object' && options !== null;
    super(undefined, isObject ? options : {});
    this.#message = `${message}`;
    this.#name = `${isObject ? (options.name ?? 'Error') : options}`;
    // V8 wrote the stack's first line before the name and the message existed.
    Error.captureStackTrace(this, new.target);
  }

  override get name(): string {
    return #name in this ? this.#name : 'Error';
  }

  override get message(): string {
    return #message in this ? this.#message : '';
  }

  get code(): number {
    return Math.max(NAMES.indexOf(this.#name), 0);
  }
}
describeClass(DOMException, 'DOMException');

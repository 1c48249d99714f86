import { coded, describeClass } from './parts/conventions.ts';
import { dispatchTrusted, EventTarget, type Event } from './parts/event-target.ts';

export { Event, EventTarget } from './parts/event-target.ts';

const INTERNAL = Symbol();
let abortSignal: (signal: AbortSignal, reason: unknown) => void;

export class AbortSignal extends EventTarget {
  #aborted = false;
  #reason: unknown;
  #onabort: ((event: Event) => void) | null = null;
  /** For a signal made by `any`, the plain signals that it follows. */
  #sources: AbortSignal[] | undefined;
  readonly #followers = new Set<AbortSignal>();
  readonly #callOnabort = (event: Event): void => this.#onabort?.(event);

  static {
    abortSignal = (signal, reason) => signal.#abort(reason);
  }

  constructor(key: symbol) {
    if (key !== INTERNAL)
      throw coded(new TypeError('Illegal constructor'), 'ERR_ILLEGAL_CONSTRUCTOR');
    super();
  }

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal(INTERNAL);
    signal.#abort(reason);
    return signal;
  }

  static timeout(delayMs: number): AbortSignal {
    if (typeof delayMs !== 'number') {
      throw coded(new TypeError('The delay must be a number.'), 'ERR_INVALID_ARG_TYPE');
    }
    if (!Number.isInteger(delayMs) || delayMs < 0 || delayMs >= 2 ** 32) {
      const message = `The delay must be a whole number from 0 to 4294967295. Received ${delayMs}`;
      throw coded(new RangeError(message), 'ERR_OUT_OF_RANGE');
    }
    const signal = new AbortSignal(INTERNAL);
    globalThis.setTimeout(() => {
      signal.#abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
    }, delayMs);
    return signal;
  }

  static any(signals: Iterable<AbortSignal>): AbortSignal {
    const all = [...signals];
    if (!all.every((each) => each instanceof AbortSignal)) {
      throw coded(new TypeError('Expected a list of AbortSignals.'), 'ERR_INVALID_ARG_TYPE');
    }
    const aborted = all.find((each) => each.#aborted);
    if (aborted) return AbortSignal.abort(aborted.#reason);
    const signal = new AbortSignal(INTERNAL);
    signal.#sources = all.flatMap((each) => each.#sources ?? [each]);
    for (const source of signal.#sources) source.#followers.add(signal);
    return signal;
  }

  get aborted(): boolean {
    return this.#aborted;
  }

  get reason(): unknown {
    return this.#reason;
  }

  get onabort(): ((event: Event) => void) | null {
    return this.#onabort;
  }

  set onabort(handler: ((event: Event) => void) | null) {
    this.#onabort = typeof handler === 'function' ? handler : null;
    this.addEventListener('abort', this.#callOnabort);
  }

  throwIfAborted(): void {
    if (this.#aborted) throw this.#reason;
  }

  #abort(given: unknown): void {
    if (this.#aborted) return;
    const reason =
      given === undefined ? new DOMException('This operation was aborted', 'AbortError') : given;
    // Every follower reads as aborted before the first listener runs.
    const signals = [this, ...this.#followers].filter((signal) => !signal.#aborted);
    for (const signal of signals) {
      signal.#aborted = true;
      signal.#reason = reason;
    }
    for (const signal of signals) dispatchTrusted(signal, 'abort');
  }
}
describeClass(AbortSignal, 'AbortSignal', ['aborted']);

export class AbortController {
  readonly #signal = new AbortSignal(INTERNAL);

  get signal(): AbortSignal {
    return this.#signal;
  }

  abort(reason?: unknown): void {
    abortSignal(this.#signal, reason);
  }
}
describeClass(AbortController, 'AbortController', ['signal']);

// Not event-target-shim, which takes over twice as long to load and freeze, and has no AbortSignal.
import { coded, describeClass } from './conventions.ts';

type Listener = ((event: Event) => unknown) | { handleEvent?(event: Event): unknown };
type ListenerOptions = {
  capture?: boolean;
  once?: boolean;
  passive?: boolean;
  signal?: EventTarget & { aborted: boolean };
};
type Registration = ListenerOptions & { listener: Listener };

/** What a dispatch and its event share. */
interface Dispatch {
  target: EventTarget | null;
  running: boolean;
  stopped: boolean;
  passive: boolean;
  trusted: boolean;
}
let dispatchOf: (event: Event) => Dispatch;

const captureKeys = new WeakMap<object, object>();

export class Event {
  readonly #type: string;
  readonly #init: { bubbles: boolean; cancelable: boolean; composed: boolean };
  readonly #timeStamp = performance.now();
  readonly #dispatch: Dispatch = {
    target: null,
    running: false,
    stopped: false,
    passive: false,
    trusted: false,
  };
  #prevented = false;
  #cancelBubble = false;

  static {
    dispatchOf = (event) => event.#dispatch;
  }

  constructor(
    type: string,
    init?: { bubbles?: boolean; cancelable?: boolean; composed?: boolean },
  ) {
    if (arguments.length === 0) {
      throw coded(new TypeError('The "type" argument must be specified'), 'ERR_MISSING_ARGS');
    }
    this.#type = `${type}`;
    this.#init = {
      bubbles: !!init?.bubbles,
      cancelable: !!init?.cancelable,
      composed: !!init?.composed,
    };
  }

  get type(): string {
    return this.#type;
  }
  get bubbles(): boolean {
    return this.#init.bubbles;
  }
  get cancelable(): boolean {
    return this.#init.cancelable;
  }
  get composed(): boolean {
    return this.#init.composed;
  }
  get timeStamp(): number {
    return this.#timeStamp;
  }
  get defaultPrevented(): boolean {
    return this.#prevented;
  }
  get cancelBubble(): boolean {
    return this.#cancelBubble;
  }
  get isTrusted(): boolean {
    return this.#dispatch.trusted;
  }
  get target(): EventTarget | null {
    return this.#dispatch.target;
  }
  get currentTarget(): EventTarget | null {
    return this.#dispatch.running ? this.#dispatch.target : null;
  }
  get eventPhase(): number {
    return this.#dispatch.running ? 2 : 0;
  }

  composedPath(): EventTarget[] {
    return this.currentTarget ? [this.currentTarget] : [];
  }

  preventDefault(): void {
    this.#prevented ||= this.#init.cancelable && !this.#dispatch.passive;
  }

  stopPropagation(): void {
    this.#cancelBubble = true;
  }

  stopImmediatePropagation(): void {
    this.#cancelBubble = this.#dispatch.stopped = true;
  }
}
describeClass(Event, 'Event', ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);

export class EventTarget {
  readonly #listeners = new Map<string, Map<unknown, Registration>>();

  addEventListener(
    type: string,
    listener: Listener | null,
    options?: ListenerOptions | boolean,
  ): void {
    if (listener === null || listener === undefined) return;
    if (typeof listener !== 'function' && typeof listener !== 'object') {
      throw coded(new TypeError('The listener must be a function.'), 'ERR_INVALID_ARG_TYPE');
    }
    const { capture, once, passive, signal } = readOptions(options);
    const key = keyOf(listener, capture);
    const registrations = this.#listeners.get(`${type}`) ?? new Map<unknown, Registration>();
    if (signal?.aborted || registrations.has(key)) return;
    const registration = { listener, once, passive };
    this.#listeners.set(`${type}`, registrations.set(key, registration));
    signal?.addEventListener('abort', () => {
      if (registrations.get(key) === registration) registrations.delete(key);
    });
  }

  removeEventListener(
    type: string,
    listener: Listener | null,
    options?: ListenerOptions | boolean,
  ): void {
    this.#listeners.get(`${type}`)?.delete(keyOf(listener, readOptions(options).capture));
  }

  dispatchEvent(event: Event): boolean {
    if (!(event instanceof Event)) {
      throw coded(new TypeError('The argument must be an Event.'), 'ERR_INVALID_ARG_TYPE');
    }
    const dispatch = dispatchOf(event);
    if (dispatch.running) {
      const message = `The event "${event.type}" is already being dispatched`;
      throw coded(new Error(message), 'ERR_EVENT_RECURSION');
    }
    Object.assign(dispatch, { target: this, running: true });
    const registrations = this.#listeners.get(event.type) ?? new Map<unknown, Registration>();
    for (const [key, registration] of [...registrations]) {
      if (dispatch.stopped || registrations.get(key) !== registration) continue;
      if (registration.once) registrations.delete(key);
      dispatch.passive = !!registration.passive;
      call(registration.listener, this, event);
    }
    dispatch.running = dispatch.passive = false;
    return !event.defaultPrevented;
  }
}
describeClass(EventTarget, 'EventTarget');

export function dispatchTrusted(target: EventTarget, type: string): void {
  const event = new Event(type);
  dispatchOf(event).trusted = true;
  EventTarget.prototype.dispatchEvent.call(target, event);
}

/** A listener can be added twice: once to capture, and once not to. */
function keyOf(listener: Listener | null, capture?: boolean): unknown {
  if (!capture || !listener) return listener;
  if (!captureKeys.has(listener)) captureKeys.set(listener, {});
  return captureKeys.get(listener);
}

function readOptions(options: ListenerOptions | boolean | undefined): ListenerOptions {
  return typeof options === 'boolean' ? { capture: options } : (options ?? {});
}

/** A listener's error stops neither the others nor the caller: it surfaces as an uncaught one. */
function call(listener: Listener, target: EventTarget, event: Event): void {
  try {
    if (typeof listener === 'function') listener.call(target, event);
    else listener.handleEvent?.(event);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

import { loadChunk } from '../chunk-loader.ts';
import type * as ConsoleChunk from '../chunks/console.ts';
import { type Host, NO_NETWORK } from '../protocol.ts';
import { harden } from './harden.ts';
import {
  adaptIntrinsics,
  EAGER_BUILT_INS,
  hardenBuiltIn,
  hardenHiddenIntrinsics,
  LAZY_BUILT_INS,
} from './intrinsics.ts';
import { createCrypto, random } from './random.ts';
import { defineSpyable, makeSpyable, refuseAssignment } from './spyable.ts';
import { createDate, createPerformance } from './time.ts';
import { realTimers } from './timers.ts';

/** The web's globals, by the chunk that has them. */
const WEB_APIS = {
  url: ['URL', 'URLSearchParams'],
  encoding: ['TextEncoder', 'TextDecoder', 'atob', 'btoa'],
  events: ['Event', 'EventTarget', 'AbortController', 'AbortSignal'],
  'dom-exception': ['DOMException'],
  clone: ['structuredClone'],
  streams: ['ReadableStream', 'WritableStream', 'TransformStream'],
  'text-streams': ['TextDecoderStream', 'TextEncoderStream'],
  fetch: ['Blob', 'File', 'FormData', 'Headers', 'Request', 'Response'],
};

const queueMicrotask = (callback: () => void): void =>
  void Promise.resolve().then(() => callback());

/** As on Node when the network is down, with a message that says why. */
const fetch = (): Promise<never> => Promise.reject(new TypeError(NO_NETWORK));

/** Leaves `globalThis` with a fixed list of globals, none of which learner code can change or replace. */
export function installGlobals(print: Host['print']): void {
  const natives = globalThis as Record<string, unknown>;
  const kept = new Set([...EAGER_BUILT_INS, ...LAZY_BUILT_INS, 'Math', 'Date', 'globalThis']);
  // Among those that go: WebAssembly and SharedArrayBuffer, whose memory no limit counts.
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!kept.has(name)) Reflect.deleteProperty(globalThis, name);
  }

  adaptIntrinsics();
  for (const name of LAZY_BUILT_INS) {
    const native = natives[name];
    defineLazy(name, () => hardenBuiltIn(name, native));
  }
  for (const [chunk, names] of Object.entries(WEB_APIS)) {
    for (const name of names) defineLazy(name, () => harden({ ...loadChunk(chunk) })[name]);
  }
  defineLazy('Date', () => hardenBuiltIn('Date', createDate()));
  defineLazy('performance', () => harden(createPerformance()));
  defineLazy('crypto', () => harden(createCrypto()));
  defineLazy('console', () =>
    harden(
      makeSpyable('console', {}, loadChunk<typeof ConsoleChunk>('console').createConsole(print)),
    ),
  );

  // Before the timers: any function of ours leads to `Object` and `Function`, and would freeze them the slow way.
  for (const name of EAGER_BUILT_INS) hardenBuiltIn(name, natives[name]);
  hardenHiddenIntrinsics();
  hardenBuiltIn('Math', makeSpyable('Math', Math, { random }));
  makeSpyable('globalThis', globalThis, { ...realTimers, queueMicrotask, fetch });
  const fixed = { writable: false, configurable: false };
  for (const name of [...EAGER_BUILT_INS, 'Math', 'globalThis'])
    Object.defineProperty(globalThis, name, fixed);
}

function defineLazy(name: string, create: () => unknown): void {
  let value: unknown;
  const get = (): unknown => (value ??= create());
  defineSpyable(globalThis, name, { get, set: refuseAssignment('globalThis', name) });
}

import type { Plugin } from 'esbuild';
import { patchFile } from './patch.ts';

/** Mocks end with their isolate, so they need no weak references, whose built-ins take time to lock. */
const STRONG_REFERENCES = `
class WeakRef { #mock; constructor(mock) { this.#mock = mock; } deref() { return this.#mock; } }
class FinalizationRegistry { register() {} }`;

export const patchedSpy: Plugin = {
  name: 'patched-spy',
  setup: (build) =>
    patchFile(build, /@vitest[/\\]spy[/\\]dist[/\\]index\.js$/, [
      ['const WeakRef = globalThis.WeakRef;', STRONG_REFERENCES],
    ]),
};

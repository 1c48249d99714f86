import type { Plugin } from 'esbuild';
import { patchFile } from './patch.ts';

/** Node's `inspect` copies the built-ins as it loads. Ours lack `Atomics`, and are read-only. */
export const patchedInspect: Plugin = {
  name: 'patched-inspect',
  setup: (build) =>
    patchFile(build, /node-inspect-extracted[/\\]dist[/\\]inspect\.js$/, [
      ['["Atomics","JSON",', '["JSON",'],
      [
        'e.StringPrototypeReplaceAll=e.StringPrototypeReplaceAll||e._stringPrototypeReplaceAll,',
        '',
      ],
    ]),
};

import { readFileSync } from 'node:fs';
import type { PluginBuild } from 'esbuild';

export type Patch = [original: string, replacement: string];

/** Edits a package's file as it is bundled. Fails if an upgrade has moved a patch's target. */
export function patchFile(build: PluginBuild, filter: RegExp, patches: Patch[], prefix = ''): void {
  build.onLoad({ filter }, ({ path }) => {
    let source = readFileSync(path, 'utf8');
    for (const [original, replacement] of patches) {
      if (source.split(original).length !== 2)
        throw new Error(`${path} no longer has, once: ${original}`);
      source = source.replace(original, replacement);
    }
    return { contents: prefix + source };
  });
}

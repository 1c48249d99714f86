import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type ivm from 'isolated-vm';

/** The runtime, a chunk or a module, with the code cache that this worker has made of it. */
export interface Script {
  code: string;
  filename: string;
  /** How many sandboxes it has run in. Without it, the script is for one alone, and is not cached. */
  runs?: number;
  cache?: ivm.ExternalCopy<ArrayBuffer>;
}

const scripts = new Map<string, Script>();

export function builtScript(name: string): Script {
  let script = scripts.get(name);
  if (!script) {
    const code = readFileSync(join(import.meta.dirname, '..', 'sandbox', `${name}.js`), 'utf8');
    scripts.set(name, (script = { code, filename: `toolsmith:${name}`, runs: 0 }));
  }
  return script;
}

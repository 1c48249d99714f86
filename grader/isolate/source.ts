import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type ivm from 'isolated-vm';

/** JavaScript for an isolate. */
export interface Source {
  code: string;
  filename: string;
  /** Present on code of ours or an author's, which many isolates run. Never on a learner's. */
  shared?: { runs: number; cache?: ivm.ExternalCopy<ArrayBuffer> };
}

export function sharedSource(filename: string, code: string): Source {
  return { filename, code, shared: { runs: 0 } };
}

const built = new Map<string, Source>();

/** The runtime or a chunk, from the build. */
export function builtSource(name: string): Source {
  let source = built.get(name);
  if (!source) {
    const code = readFileSync(join(import.meta.dirname, '..', 'sandbox', `${name}.js`), 'utf8');
    built.set(name, (source = sharedSource(`toolsmith:${name}`, code)));
  }
  return source;
}

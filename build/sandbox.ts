import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { LIBRARY_IMPORTS } from '../grader/schemas/libraries.ts';
import { KIT, LANGCHAIN_KIT } from '../grader/worker/imports.ts';
import { rewrite } from '../grader/worker/rewrite.ts';
import { root } from './parts.ts';
import { patchedExpect } from './sandbox/patched-expect.ts';
import { patchedFakeTimers } from './sandbox/patched-fake-timers.ts';
import { patchedInspect } from './sandbox/patched-inspect.ts';
import { patchedSpy } from './sandbox/patched-spy.ts';

const guest = join(root, 'grader', 'guest');

/**
 * Names that libraries test for, to learn where they run. Learner code may add globals, so each
 * chunk gets these as parameters of its own, always undefined. A test keeps the list complete.
 */
const SHADOWED =
  `process Buffer window self global document navigator Deno Bun define exports location
 EdgeRuntime CompressionStream MessageChannel SharedArrayBuffer ERROR ARRAY_BUFFER __magic__`.split(
    /\s+/,
  );

const COMMON = {
  absWorkingDir: root,
  bundle: true,
  write: false,
  platform: 'browser',
  minifySyntax: true,
  minifyWhitespace: true,
  legalComments: 'none',
  logLevel: 'warning',
  alias: { tinyrainbow: join(guest, 'vitest/stand-ins/colours.ts') },
} satisfies BuildOptions;

/** Builds what runs inside an isolate: the runtime, and the chunks that it loads on first use. */
export default async function buildSandbox(outDir: string): Promise<void> {
  const write = (name: string, code: string): void =>
    writeFileSync(join(outDir, `${name}.js`), code);
  const chunks: Record<string, BuildOptions> = {
    ...entries('chunks', [
      'automock',
      'console',
      'fake-timers',
      'format',
      'snapshot',
      'spy',
      'watch',
    ]),
    ...entries('web-apis', [
      'url',
      'encoding',
      'events',
      'dom-exception',
      'clone',
      'streams',
      'text-streams',
      'fetch',
    ]),
    zod: library(LIBRARY_IMPORTS.zod),
    langchain: library(LIBRARY_IMPORTS.langchain),
    kit: library([KIT], ['vitest']),
    'langchain-kit': library([KIT, LANGCHAIN_KIT], ['vitest', ...LIBRARY_IMPORTS.langchain]),
  };
  // Scripts, not modules: isolated-vm ignores a module's code cache. Short names load faster from one.
  const runtime = await bundle({
    entryPoints: [join(guest, 'runtime.ts')],
    format: 'esm',
    minifyIdentifiers: true,
    plugins: [patchedExpect(guest)],
  });
  write('runtime', `(function(){"use strict";${returningExports(runtime)}})()`);
  for (const [name, options] of Object.entries(chunks)) {
    let body = await bundle({
      ...options,
      external: ['toolsmith:*', ...(options.external ?? [])],
      format: 'cjs',
      plugins: [patchedFakeTimers, patchedInspect, patchedSpy],
    });
    if (name.startsWith('langchain'))
      body = String(rewrite(body, { tracksContext: true })?.edits ?? body);
    const own = body.includes('globalThis') ? 'const globalThis=privateGlobal();' : '';
    write(
      name,
      `(function(module,require,privateGlobal,${SHADOWED.join()}){"use strict";${own}{${body}\n}})`,
    );
  }
}

async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...COMMON, ...options, write: false });
  return outputFiles.map(({ text }) => text).join('');
}

/** Turns a bundle's closing `export{a as boot}` into `return{boot:a}`. */
function returningExports(code: string): string {
  const at = code.lastIndexOf('export{');
  const names = code.slice(at + 'export'.length).replace(/([\w$]+) as (\w+)/g, '$2:$1');
  return `${code.slice(0, at)}return${names}`;
}

function entries(folder: string, names: string[]): Record<string, BuildOptions> {
  return Object.fromEntries(
    names.map((name) => [name, { entryPoints: [join(guest, folder, `${name}.ts`)] }]),
  );
}

/** A chunk that exports `modules`: the namespace of each specifier. */
function library(specifiers: string[], external: string[] = []): BuildOptions {
  const sources: Record<string, string> = {
    [KIT]: './testing/index.ts',
    [LANGCHAIN_KIT]: './testing/langchain.ts',
  };
  const imports = specifiers.map(
    (name, index) => `import * as m${index} from '${sources[name] ?? name}';`,
  );
  const modules = specifiers.map((name, index) => `'${name}': m${index}`);
  if (specifiers.includes('zod'))
    imports.push("export * from './grader/guest/chunks/zod-samples.ts';");
  if (specifiers.includes('langchain'))
    imports.push("import './grader/guest/chunks/langchain-context.ts';");
  const contents = `${imports.join('')} export const modules = { ${modules.join()} };`;
  return { stdin: { contents, resolveDir: root }, external };
}

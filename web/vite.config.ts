import { globSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const modules = join(import.meta.dirname, '..', 'node_modules');

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [leanMonaco()],
  // The package's entry point would have the build read its 190 grammars, only to drop them.
  resolve: { alias: { lowlight: join(modules, 'lowlight/lib/index.js') } },
  build: {
    emptyOutDir: false,
    // The first versions with `light-dark()`, which the tokens are written in.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
    rolldownOptions: { checks: { pluginTimings: false, moduleLevelDirective: false } },
  },
});

/**
 * Copies the workers that Monaco ships minified, since bundling TypeScript anew takes far longer,
 * and stops its worker factory from importing every feature that editor/monaco.ts leaves out.
 */
function leanMonaco(): Plugin {
  return {
    name: 'lean-monaco',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^virtual:monaco\// },
      handler(id) {
        const name = id.replace('virtual:monaco/', '');
        return `${globSync(join(modules, `monaco-editor/min/vs/assets/${name}-*.js`))[0]}?url`;
      },
    },
    transform: {
      filter: { id: /monaco-editor.*\/(workerManager|editorWorkerService|common\/workers)\.js$/ },
      handler: (code) =>
        code
          .replace(/new URL\('[^']+', import\.meta\.url\)/, 'undefined')
          .replace(/^import '.*/gm, ''),
    },
  };
}

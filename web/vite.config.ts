import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { hollowMonaco, leanMonaco } from '../build/web/lean-monaco.ts';
import { pagePerLanguage } from '../build/web/page-per-language.ts';
import { pureSchemas } from '../build/web/pure-schemas.ts';
import { addresses } from './api/addresses.ts';

const modules = join(import.meta.dirname, '..', 'node_modules');

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [leanMonaco(), hollowMonaco(), bakeAddresses(), pureSchemas(), pagePerLanguage()],
  // The package's entry point would have the build read its 190 grammars, only to drop them.
  resolve: { alias: { lowlight: join(modules, 'lowlight/lib/index.js') } },
  build: {
    emptyOutDir: false,
    // The first versions with `light-dark()`, which the tokens are written in.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      checks: { pluginTimings: false, moduleLevelDirective: false },
      output: {
        codeSplitting: {
          // Each takes what it imports too. Left alone, a first visit is fifty files, six at a time.
          groups: [
            { name: 'shell', tags: ['$initial'], includeDependenciesRecursively: false },
            {
              name: 'editor',
              test: /web.exercise.(editor-pane|results.results)\.tsx$|coloured\.tsx$/,
            },
          ],
        },
      },
    },
  },
});

function bakeAddresses(): Plugin {
  return {
    name: 'bake-addresses',
    load: {
      filter: { id: /\/api\/addresses\.ts$/ },
      handler: () => `export const addresses = ${JSON.stringify(addresses)};`,
    },
  };
}

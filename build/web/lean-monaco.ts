import { globSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const modules = join(import.meta.dirname, '..', '..', 'node_modules');

/**
 * Copies the workers that Monaco ships minified, since bundling TypeScript anew takes far longer,
 * and stops its worker factory from importing every feature that editor/monaco.ts leaves out.
 */
export function leanMonaco(): Plugin {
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

/** Monaco's core imports these, for a diff view, a GPU, a command palette and options that we never turn on. */
const UNUSED_PARTS = [
  'diffEditorWidget',
  'multiDiffEditorWidget',
  'externalLinesDiffComputer',
  'linesDiffComputers',
  'quickInputController',
  'treeSitterSyntaxTokenBackend',
  'devToolsLogger',
  'viewGpuContext',
  'viewLinesGpu',
  'rulersGpu',
  'hoverColorPickerParticipant',
  'inlayHintsHover',
];

/** Leaves only the names that each unused part exports. */
export function hollowMonaco(): Plugin {
  return {
    name: 'hollow-monaco',
    transform: {
      filter: { id: new RegExp(`monaco-editor.*/(${UNUSED_PARTS.join('|')})\\.js$`) },
      handler(code) {
        const names = /^export \{ (.*) \}/m.exec(code)?.[1]?.split(', ') ?? [];
        return names.map((name) => `export class ${name} {}`).join('\n');
      },
    },
  };
}

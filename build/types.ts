import { join } from 'node:path';
import ts from 'typescript';
import { root } from './parts.ts';

const EXPORTS = ['grader/index.ts', 'testing/index.ts', 'testing/langchain.ts'];

/** Writes the declarations of what the package exports. */
export default function buildTypes(outDir: string): void {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const entries = EXPORTS.map((entry) => join(root, entry));
  const { emitSkipped, diagnostics } = ts
    .createProgram(entries, {
      ...options,
      types: ['node'],
      incremental: false,
      noEmit: false,
      // `check:types` does the checking, which takes far longer than this.
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: root,
      outDir,
    })
    .emit();
  if (emitSkipped) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

import { LEARNER_FILE } from '../guest/protocol.ts';
import { RUNTIME } from '../isolate/sandbox.ts';

import { explain } from '../schemas/messages.ts';
import { librariesForAuthor, resolveId, testFileId, usedId } from './imports.ts';
import type { VersionSource } from './protocol.ts';
import { hideSource, parse } from './syntax-tree.ts';
import { Fault, Transpiled } from './transpile.ts';

export interface AuthorModule {
  transpiled: Transpiled;
  code: string;
  /** The names that it imports, by module id. */
  imports: Map<string, string[]>;
}

/** The author's side of an exercise, compiled once for all its submissions. */
export class Version {
  readonly source: VersionSource;
  readonly #texts: Map<string, string>;
  readonly #modules = new Map<string, AuthorModule>();
  #isCompiled = false;

  constructor(source: VersionSource) {
    this.source = source;
    const used = Object.entries(source.uses).map(
      ([slug, { solution }]) => [usedId(slug), solution] as const,
    );
    this.#texts = new Map([...Object.entries(source.files), ...used]);
  }

  get isCompiled(): boolean {
    return this.#isCompiled;
  }

  /** Throws an `exercise-error` Fault. */
  compile(): void {
    const roots = [
      testFileId(false),
      testFileId(true),
      ...Object.keys(this.source.uses).map(usedId),
    ];
    const ids = new Set(roots.filter((id) => this.#texts.has(id)));
    for (const id of ids) {
      try {
        const module = this.#compileModule(id);
        this.#modules.set(id, module);
        for (const imported of module.imports.keys())
          if (this.#texts.has(imported)) ids.add(imported);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        throw new Fault(
          'exercise-error',
          error.diagnostics.map((diagnostic) => ({ ...diagnostic, file: id })),
        );
      }
    }
    this.#isCompiled = true;
  }

  module(id: string): AuthorModule | undefined {
    return this.#modules.get(id);
  }

  /** What a test file and its helpers import from the learner. */
  namesImportedBy(testId: string): string[] {
    const ids = new Set([testId]);
    const names: string[] = [];
    for (const id of ids) {
      for (const [imported, importedNames] of this.module(id)?.imports ?? []) {
        if (imported === LEARNER_FILE) names.push(...importedNames);
        else ids.add(imported);
      }
    }
    return [...new Set(names)];
  }

  #compileModule(id: string): AuthorModule {
    const transpiled = new Transpiled(this.#texts.get(id) as string);
    const { staticImports, staticExports } = parse(transpiled.code, 'js').module;
    const requests = [
      ...staticImports.map(({ moduleRequest, entries }) => ({ moduleRequest, entries })),
      ...staticExports.flatMap(({ entries }) =>
        entries.map((entry) => ({ moduleRequest: entry.moduleRequest, entries: [entry] })),
      ),
    ];
    const imports = new Map<string, string[]>();
    for (const { moduleRequest, entries } of requests) {
      if (!moduleRequest) continue;
      const imported = resolveId(moduleRequest.value, id);
      if (!this.#offers(imported)) {
        throw new Fault('exercise-error', [
          {
            ...explain('unsupported-api', { api: moduleRequest.value }),
            ...transpiled.find(moduleRequest.value),
          },
        ]);
      }
      const names = entries.flatMap(
        ({ importName }) =>
          importName.name ?? (String(importName.kind) === 'Default' ? 'default' : []),
      );
      imports.set(imported, [...(imports.get(imported) ?? []), ...names]);
    }

    let code = id === testFileId(false) ? transpiled.code : hideSource(transpiled.code);
    if (id === testFileId(false) || id === testFileId(true)) {
      code += `\n;import { finishLoading as __finishLoading } from '${RUNTIME}'; __finishLoading();`;
    }
    return { transpiled, code, imports };
  }

  #offers(id: string): boolean {
    return (
      id === LEARNER_FILE || this.#texts.has(id) || librariesForAuthor(this.source).includes(id)
    );
  }
}

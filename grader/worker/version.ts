import { LEARNER_FILE } from '../guest/protocol.ts';
import type { Script } from '../isolate/scripts.ts';
import { explain } from '../schemas/messages.ts';
import { Fault } from './fault.ts';
import { librariesForAuthor, resolveImports, testFileId, usedId } from './imports.ts';
import { toScript } from './module-form.ts';
import type { VersionSource } from './protocol.ts';
import { hideSource, importedNames } from './syntax-tree.ts';
import { Transpiled } from './transpile.ts';

export interface AuthorModule {
  transpiled: Transpiled;
  script: Script;
  /** The id that each of its specifiers leads to. */
  imports: Map<string, string>;
  learnerNames: string[];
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

  /** Those that have run before, and so are known to compile. */
  get cachedScripts(): Script[] {
    return [...this.#modules.values()].map(({ script }) => script).filter(({ cache }) => cache);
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
        for (const imported of module.imports.values())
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

  /** These modules, and those that they import, however indirectly. */
  reachedFrom(roots: string[]): AuthorModule[] {
    const ids = new Set(roots);
    for (const id of ids) for (const next of this.module(id)?.imports.values() ?? []) ids.add(next);
    return [...ids].flatMap((id) => this.module(id) ?? []);
  }

  /** What a test file and its helpers import from the learner. */
  namesImportedBy(testId: string): string[] {
    return [...new Set(this.reachedFrom([testId]).flatMap(({ learnerNames }) => learnerNames))];
  }

  #compileModule(id: string): AuthorModule {
    const transpiled = new Transpiled(this.#texts.get(id) as string);
    const imports = resolveImports(transpiled.specifiers, id);
    for (const [specifier, imported] of imports) {
      const found = [imported, imported.replace(/\/?\.ts$/, '/index.ts')].find((path) =>
        this.#offers(path),
      );
      if (found) imports.set(specifier, found);
      else
        throw new Fault('exercise-error', [
          { ...explain('unsupported-api', { api: specifier }), ...transpiled.find(specifier) },
        ]);
    }
    const code = id === testFileId(false) ? transpiled.code : hideSource(transpiled.code);
    return {
      transpiled,
      script: { ...toScript(id, code), runs: 0 },
      imports,
      learnerNames: importedNames(transpiled.module, (from) => imports.get(from) === LEARNER_FILE),
    };
  }

  #offers(id: string): boolean {
    return (
      id === LEARNER_FILE || this.#texts.has(id) || librariesForAuthor(this.source).includes(id)
    );
  }
}

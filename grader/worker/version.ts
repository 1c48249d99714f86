import { manualMockOf } from '../guest/protocol.ts';
import type { Profile } from '../isolate/sandbox.ts';
import type { Script } from '../isolate/scripts.ts';
import { isModulePath } from '../schemas/answer.ts';
import { SOLUTION_FILE, usedFiles } from '../schemas/layout.ts';
import { explain } from '../schemas/messages.ts';
import { moduleSource, pathOf } from './data-modules.ts';
import { Fault } from './fault.ts';
import {
  KIT,
  librariesForAuthor,
  offeredToLearner,
  profileOf,
  resolveImport,
  tracksContext,
} from './imports.ts';
import { toScript } from './module-form.ts';
import { isWriteTests, TESTED_FILE, type VersionSource } from './protocol.ts';
import { preparesImports } from './rewrite.ts';
import { hideSource, importedNames } from './syntax-tree.ts';
import { frontOf, hideEdges } from './tested-code.ts';
import { Transpiled } from './transpile.ts';

/** An export of one of the learner's files. */
export interface LearnerName {
  path: string;
  name: string;
}

export interface AuthorModule {
  transpiled: Transpiled;
  script: Script;
  /** The id that each of its specifiers leads to. */
  imports: Map<string, string>;
  learnerNames: LearnerName[];
  /** It may mock or stub something that the learner's code uses as it loads. */
  preparesImports: boolean;
}

/** What a test file imports, itself or through its helpers. */
interface TestImports {
  /** The learner's modules, or else their first. */
  answer: string[];
  names: LearnerName[];
  /** The file and its helpers. */
  trusted: string[];
  arePrepared: boolean;
}

/** The author's side of an exercise, compiled once for all its submissions. */
export class Version {
  readonly source: VersionSource;
  /** The modules that every answer has to supply. */
  readonly answerIds: Set<string>;
  readonly profile: Profile;
  /** What a learner can import that is no file of theirs. */
  readonly offered: string[];
  readonly #texts: Map<string, string>;
  readonly #modules = new Map<string, AuthorModule>();
  readonly #testImports = new Map<string, TestImports>();
  #isCompiled = false;

  constructor(source: VersionSource) {
    this.source = source;
    this.profile = profileOf(source);
    this.offered = offeredToLearner(source);
    this.answerIds = new Set(source.editable);
    this.#texts = new Map([
      ...Object.entries({ ...source.support, ...source.readonly, ...usedFiles(source.uses) }),
      ...(isWriteTests(source) ? [] : source.suites).map(
        (suite) => [suite.path, suite.source] as const,
      ),
    ]);
  }

  get isCompiled(): boolean {
    return this.#isCompiled;
  }

  /** Those that have run before, and so are known to compile. */
  get cachedScripts(): Script[] {
    return [...this.#modules.values()].map(({ script }) => script).filter(({ cache }) => cache);
  }

  /** Compiles these modules and all that they import. Throws an `exercise-error` Fault. */
  compile(roots = this.#roots()): void {
    const ids = new Set(roots);
    for (const id of ids) {
      if (this.source.editable.includes(pathOf(id))) this.answerIds.add(id);
      if (!this.#texts.has(pathOf(id))) continue;
      try {
        const module = this.module(id) ?? this.#compileModule(id);
        this.#modules.set(id, module);
        for (const imported of module.imports.values()) ids.add(imported);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        throw new Fault(
          'exercise-error',
          error.diagnostics.map((diagnostic) => ({ ...diagnostic, file: pathOf(id) })),
        );
      }
    }
    this.#isCompiled = true;
  }

  module(id: string): AuthorModule | undefined {
    return this.#modules.get(id);
  }

  /** These ids, and those that the author's modules among them import, however indirectly. */
  idsReachedFrom(roots: string[]): string[] {
    const ids = new Set(roots);
    for (const id of ids) for (const next of this.module(id)?.imports.values() ?? []) ids.add(next);
    return [...ids];
  }

  reachedFrom(roots: string[]): AuthorModule[] {
    return this.idsReachedFrom(roots).flatMap((id) => this.module(id) ?? []);
  }

  importsOf(testId: string): TestImports {
    const known = this.#testImports.get(testId);
    if (known) return known;
    const { editable } = this.source;
    const [ids, modules] = [this.idsReachedFrom([testId]), this.reachedFrom([testId])];
    const answer = ids.filter((id) => editable.includes(id));
    const imports = {
      answer: answer.length > 0 ? answer : [editable[0]],
      names: modules.flatMap(({ learnerNames }) => learnerNames),
      trusted: ids.filter((id) => this.isForTests(id)),
      arePrepared: modules.some((module) => module.preparesImports),
    };
    this.#testImports.set(testId, imports);
    return imports;
  }

  isReadonly(path: string): boolean {
    return Object.hasOwn(this.source.readonly, path);
  }

  /** A test file or a helper: a file that no learner can import. */
  isForTests(path: string): boolean {
    return this.#texts.has(path) && !this.isReadonly(path) && !path.startsWith('../');
  }

  /** Data files wait until something imports them. */
  #roots(): string[] {
    const { suites, readonly, uses } = this.source;
    return [
      ...(isWriteTests(this.source) ? [SOLUTION_FILE] : suites.map(({ path }) => path)),
      ...Object.keys(readonly).filter(isModulePath),
      ...Object.keys(usedFiles(uses)).filter((id) => /(?<!\.d)\.ts$/.test(id)),
    ];
  }

  #compileModule(id: string): AuthorModule {
    const text = moduleSource(id, this.#texts.get(pathOf(id)) as string);
    const isFront = id === SOLUTION_FILE && isWriteTests(this.source);
    const transpiled = new Transpiled(isFront ? frontOf(text) : text, {
      isForTests: this.isForTests(id),
      tracksContext: tracksContext(this.source),
    });
    const imports = new Map<string, string>();
    for (const specifier of transpiled.specifiers) {
      const target = this.#resolve(specifier, id);
      if (target === undefined) {
        throw new Fault('exercise-error', [
          { ...explain('unsupported-api', { api: specifier }), ...transpiled.find(specifier) },
        ]);
      }
      imports.set(specifier, target);
      const manual = manualMockOf(target);
      if (transpiled.rewritten?.mocked.includes(specifier) && this.#texts.has(manual))
        imports.set(manual, manual);
    }
    const isShown =
      this.isReadonly(id) || this.source.suites.some(({ path, hidden }) => path === id && !hidden);
    const edged = id === TESTED_FILE ? hideEdges(transpiled.code) : transpiled.code;
    const code = isShown ? transpiled.code : hideSource(edged);
    return {
      transpiled,
      script: { ...toScript(id, code), runs: 0 },
      imports,
      preparesImports: this.isForTests(id) && preparesImports(transpiled.module),
      learnerNames: importedNames(transpiled.module).flatMap(({ specifier, name }) => {
        const path = imports.get(specifier) ?? '';
        return this.source.editable.includes(path) ? { path, name } : [];
      }),
    };
  }

  #resolve(specifier: string, importerId: string): string | undefined {
    // A learner would reach, through a read-only file, whatever that file imports.
    const isReadonly = this.isReadonly(importerId);
    const exists = (path: string): boolean =>
      this.source.editable.includes(path) ||
      (this.#texts.has(path) && !(isReadonly && this.isForTests(path)));
    const id = resolveImport(specifier, importerId, exists);
    if (id === undefined) return undefined;
    if (!exists(pathOf(id))) {
      const isForTests = id === 'vitest' || id.startsWith(KIT);
      return librariesForAuthor(this.source).includes(id) && !(isReadonly && isForTests)
        ? id
        : undefined;
    }
    // The tests get a copy of their own, or a learner could rewrite the values that they expect.
    const isShared = id.endsWith('.json') && this.isForTests(importerId) && !this.isForTests(id);
    return isShared ? `${id}?tests` : id;
  }
}

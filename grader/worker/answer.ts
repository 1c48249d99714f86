import { posix } from 'node:path';
import type { Files } from '../schemas/bundle.ts';
import { moduleSource, pathOf } from './data-modules.ts';
import { explainImport } from './explain-syntax.ts';
import { Fault } from './fault.ts';
import { resolveImport, tracksContext } from './imports.ts';
import type { Position } from './position.ts';
import { isWriteTests } from './protocol.ts';
import { framePosition } from './stack-frames.ts';
import { Transpiled } from './transpile.ts';
import type { Version } from './version.ts';

/** A position in one of the learner's files. */
export interface Place extends Position {
  path: string;
}

interface LearnerModule {
  transpiled: Transpiled;
  /** The id that each of its specifiers leads to. */
  imports: Map<string, string>;
}

const MAX_REFUSALS = 10;

/** The learner's side of a job: their editable files, and those of their own that these import. */
export class Answer {
  readonly modules = new Map<string, LearnerModule>();
  readonly #files: Files;
  readonly #version: Version;

  /** Throws a `compile-error` Fault. */
  constructor(files: Files, version: Version) {
    this.#files = files;
    this.#version = version;
    const ids = new Set(version.answerIds);
    for (const id of ids) {
      try {
        const module = this.#compile(id);
        this.modules.set(id, module);
        for (const next of module.imports.values()) if (this.#has(pathOf(next))) ids.add(next);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        const diagnostics = error.diagnostics.map((diagnostic) => ({ ...diagnostic, path: id }));
        throw new Fault(error.status, diagnostics);
      }
    }
  }

  file(id: string): Transpiled | undefined {
    return this.modules.get(id)?.transpiled;
  }

  /** The innermost frame that is in one of the learner's files. */
  locate(stack: string): Place | undefined {
    for (const [frame, path = ''] of stack.matchAll(/[( ]([^\s():]{1,200}):\d+:\d+/g)) {
      const file = this.file(path);
      const position = file && framePosition(frame, path, file);
      if (position) return { path, ...position };
    }
    return undefined;
  }

  /** The first place that `search` finds, looking in `first` before the other files. */
  find(search: (file: Transpiled) => Position | undefined, first?: string): Place | undefined {
    for (const path of [first ?? '', ...this.modules.keys()]) {
      const file = this.file(path);
      const position = file && search(file);
      if (position) return { path, ...position };
    }
    return undefined;
  }

  lineAt({ path, line }: Place): string {
    return (this.file(path)?.text.split(/\r\n?|\n/)[line - 1] ?? '').slice(0, 1000);
  }

  #has(path: string): boolean {
    return Object.hasOwn(this.#files, path);
  }

  /** A used solution, or the code that the learner tests, can be run, but not read with `?raw`. */
  #mayLoad(id: string): boolean {
    const path = pathOf(id);
    return (
      id === path || !path.endsWith('.ts') || this.#has(path) || this.#version.isReadonly(path)
    );
  }

  #compile(id: string): LearnerModule {
    const { source, offered } = this.#version;
    const transpiled = new Transpiled(moduleSource(id, this.#files[pathOf(id)] ?? ''), {
      isForTests: isWriteTests(source),
      tracksContext: tracksContext(source),
    });
    const exists = (path: string): boolean =>
      (path !== id && this.#has(path)) || offered.some((each) => posix.normalize(each) === path);

    const imports = new Map<string, string>();
    const refused: string[] = [];
    for (const specifier of transpiled.specifiers) {
      const target = resolveImport(specifier, id, exists);
      if (
        target &&
        (specifier.startsWith('.') ? this.#mayLoad(target) : offered.includes(target))
      ) {
        imports.set(specifier, target);
      } else refused.push(specifier);
    }
    if (refused.length === 0) return { transpiled, imports };
    const diagnostics = refused.slice(0, MAX_REFUSALS).map((specifier) => ({
      ...explainImport(specifier, offered, source.mayAddFiles),
      ...transpiled.find(new RegExp(`["'\`]${RegExp.escape(specifier.slice(0, 200))}`)),
    }));
    throw new Fault('compile-error', diagnostics);
  }
}

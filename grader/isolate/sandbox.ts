// One isolate, used for one submission and then thrown away. The guest holds two callbacks, both kept
// private by the runtime, and never a Reference. What comes back from it is a string of capped length.
import ivm from 'isolated-vm';
import {
  type Command,
  type Failure,
  MAX_OUTCOME_CHARS,
  MAX_TEXT_CHARS,
  type Outcome,
} from '../guest/protocol.ts';
import { builtScript, type Script } from './built-scripts.ts';

export type Module = ivm.Module;

export interface Profile {
  memoryMb: number;
  /** Library chunks to load and harden before any submission arrives. */
  chunks: string[];
}

/** The module through which our own glue code, and nobody else's, reaches the runtime. */
export const RUNTIME = 'toolsmith:runtime';
const RUNTIME_MODULE = `export let requireModule, finishLoading;
  export const bind = (runtime) => void ({ requireModule, finishLoading } = runtime);`;

/** A code cache holds the functions that have run so far, so it is taken again as more of them have. */
const CACHE_AFTER_RUNS = [1, 4, 32];

/** Room for the runtime and the libraries, so that the exercise's limit is the learner's to spend. */
const ROOM_MB = { runtime: 8, library: 16 };

const facades = new Map<string, string>();

export class Sandbox {
  /** Takes what the guest prints, and says whether there is room for more. */
  onPrint: (text: string) => boolean = () => false;
  readonly runtime: Module;
  readonly #isolate: ivm.Isolate;
  readonly #context: ivm.Context;
  readonly #start: ivm.Reference;
  readonly #poll: ivm.Reference;
  readonly #libraries = new Map<string, Module>();
  readonly #exports: ivm.Reference;
  readonly #scripts: Script[] = [];

  constructor({ memoryMb, chunks }: Profile) {
    this.#isolate = new ivm.Isolate({
      memoryLimit: memoryMb + ROOM_MB.runtime + chunks.length * ROOM_MB.library,
    });
    this.#context = this.#isolate.createContextSync();
    this.#exports = this.#runScript('runtime');
    this.#start = this.#exported('start');
    this.#poll = this.#exported('poll');
    this.#exported('boot').applySync(undefined, [
      new ivm.Callback((text: string) => this.onPrint(text)),
      new ivm.Callback((name: string) => this.#runScript(name).derefInto()),
    ]);
    for (const chunk of chunks) this.#exported('installLibrary').applySync(undefined, [chunk]);

    this.runtime = this.compile(RUNTIME, RUNTIME_MODULE);
    this.#evaluateOurs(this.runtime);
    this.runtime.namespace
      .getSync('bind', { reference: true })
      .applySync(undefined, [this.#exports.derefInto()]);
    this.library('vitest');
  }

  /** V8 gave up on the isolate, which it does only at the memory limit. */
  get isOutOfMemory(): boolean {
    return this.#isolate.isDisposed;
  }

  /** Throws V8's SyntaxError, whose message ends in `[file:line:column]`. */
  compile(filename: string, code: string): Module {
    return this.#isolate.compileModuleSync(code, { filename });
  }

  link(module: Module, resolve: (specifier: string, referrer: Module) => Module): void {
    module.instantiateSync(this.#context, resolve);
  }

  /** An ES module with the exports of `vitest` or of one of the profile's libraries. */
  library(specifier: string): Module {
    let module = this.#libraries.get(specifier);
    if (!module) {
      this.#libraries.set(
        specifier,
        (module = this.compile(`toolsmith:${specifier}`, this.#facade(specifier))),
      );
      this.#evaluateOurs(module);
    }
    return module;
  }

  /**
   * Runs a command to its end, evaluating `module` as part of it. `escaped` is the first rejection that
   * nothing handled, which is also how a module that throws makes itself known.
   */
  run(command: Command, module?: Module): Outcome & { escaped?: Failure } {
    let escaped: Failure | undefined;
    const call = (action: () => unknown): unknown => {
      try {
        return action();
      } catch (error) {
        if (this.isOutOfMemory) throw error;
        escaped ??= describeEscaped(error);
        return undefined;
      }
    };
    call(() => this.#start.applySync(undefined, [JSON.stringify(command)]));
    if (module) call(() => module.evaluateSync());
    for (;;) {
      const json = call(() => this.#poll.applySync());
      if (typeof json !== 'string') continue;
      if (json.length > MAX_OUTCOME_CHARS) return { failure: describeEscaped('Too many tests.') };
      return { ...(JSON.parse(json) as Outcome), escaped };
    }
  }

  dispose(): void {
    if (this.#isolate.isDisposed) return;
    for (const script of this.#scripts) {
      if (!CACHE_AFTER_RUNS.includes(++script.runs)) continue;
      // Compiling again finds the same script in V8's own cache, with the bytecode it has gained.
      const again = this.#isolate.compileScriptSync(script.code, {
        filename: script.filename,
        produceCachedData: true,
      });
      script.cache?.release();
      script.cache = (again as ivm.CachedDataResult).cachedData;
    }
    this.#isolate.dispose();
  }

  #runScript(name: string): ivm.Reference {
    const script = builtScript(name);
    this.#scripts.push(script);
    return this.#isolate
      .compileScriptSync(script.code, { filename: script.filename, cachedData: script.cache })
      .runSync(this.#context, { reference: true });
  }

  #facade(specifier: string): string {
    let code = facades.get(specifier);
    if (!code) {
      const json = this.#exported('exportNames').applySync(undefined, [specifier]) as string;
      const names = (JSON.parse(json) as string[]).map((name) => JSON.stringify(name));
      code = `import { requireModule } from '${RUNTIME}';
        const { ${names.map((name, index) => `${name}: _${index}`).join()} } = requireModule('${specifier}');
        export { ${names.map((name, index) => `_${index} as ${name}`).join()} };`;
      facades.set(specifier, code);
    }
    return code;
  }

  #evaluateOurs(module: Module): void {
    this.link(module, () => this.runtime);
    module.evaluateSync();
  }

  #exported(name: string): ivm.Reference {
    return this.#exports.getSync(name, { reference: true });
  }
}

function describeEscaped(thrown: unknown): Failure {
  const { name = '', message = String(thrown), stack = '' } = thrown instanceof Error ? thrown : {};
  return {
    kind: 'unhandled',
    name: name.slice(0, 100),
    message: message.slice(0, MAX_TEXT_CHARS),
    stack: stack.slice(-MAX_TEXT_CHARS),
  };
}

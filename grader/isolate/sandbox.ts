// One isolate, used for one submission and then thrown away. The guest holds a few callbacks, all kept
// private by the runtime, and never a Reference. What comes back from it is a string of capped length.
import ivm from 'isolated-vm';
import {
  type Command,
  type Failure,
  type Host,
  MAX_OUTCOME_CHARS,
  MAX_TEXT_CHARS,
  type Outcome,
  TOO_MANY_TESTS,
} from '../guest/protocol.ts';
import type { Report } from '../guest/watch/watch.ts';
import { builtScript, type Script } from './scripts.ts';

export interface Profile {
  memoryMb: number;
  /** Library chunks to load and harden before any submission arrives. */
  chunks: string[];
}

/** A code cache holds the functions that have run so far, so it is taken again as more of them have. */
const CACHE_AFTER_RUNS = [1, 4, 32];

/** Room for the runtime and the libraries, so that the exercise's limit is the learner's to spend. */
const ROOM_MB = { runtime: 8, library: 16 };

export class Sandbox {
  onPrint: Host['print'] = () => false;
  readonly #isolate: ivm.Isolate;
  readonly #context: ivm.Context;
  readonly #runtime: ivm.Reference;
  readonly #start: ivm.Reference;
  readonly #poll: ivm.Reference;
  readonly #define: ivm.Reference;
  readonly #compiled = new Map<Script, ivm.Script>();
  readonly #scripts = new Set<Script>();

  constructor({ memoryMb, chunks }: Profile) {
    this.#isolate = new ivm.Isolate({
      memoryLimit: memoryMb + ROOM_MB.runtime + chunks.length * ROOM_MB.library,
    });
    this.#context = this.#isolate.createContextSync();
    this.#runtime = this.#runScript(builtScript('runtime'));
    const exported = (name: string): ivm.Reference => this.#exported(name);
    this.#start = exported('start');
    this.#poll = exported('poll');
    this.#define = exported('defineModule');
    exported('boot').applySync(undefined, [
      new ivm.Callback((text: string, stack?: string) => this.onPrint(text, stack)),
      new ivm.Callback((name: string) => this.#runScript(builtScript(name)).derefInto()),
    ]);
    for (const chunk of chunks) exported('installLibrary').applySync(undefined, [chunk]);
  }

  /** V8 gave up on the isolate, which it does only at the memory limit. */
  get isOutOfMemory(): boolean {
    return this.#isolate.isDisposed;
  }

  /** Can be called ahead of need: nothing of a script is in the realm until it has run. */
  compile(script: Script): ivm.Script {
    const { code, filename, cache: cachedData } = script;
    const compiled =
      this.#compiled.get(script) ?? this.#isolate.compileScriptSync(code, { filename, cachedData });
    this.#compiled.set(script, compiled);
    return compiled;
  }

  /**
   * Adds a module, to be run when it is first imported. `imports` has all that it can ever import.
   * Throws V8's SyntaxError, whose message ends in `[file:line:column]`.
   */
  define(script: Script, imports: Map<string, string>): void {
    if (this.#scripts.has(script)) return;
    const body = this.#runScript(script).derefInto();
    this.#define.applySync(undefined, [script.filename, JSON.stringify([...imports]), body]);
  }

  /** For instrumented code. Call it before any module has loaded. */
  watch(report: Report): void {
    this.#exported('watchAnswer').applySync(undefined, [new ivm.Callback(report)]);
  }

  /** Runs a command to its end. `escaped` is the first rejection that nothing handled. */
  run(command: Command): Outcome & { escaped?: Failure } {
    let escaped: Failure | undefined;
    const call = (action: () => unknown): unknown => {
      try {
        return action();
      } catch (error) {
        if (this.#isolate.isDisposed) throw error;
        escaped ??= describeEscaped(error);
        return undefined;
      }
    };
    call(() => this.#start.applySync(undefined, [JSON.stringify(command)]));
    for (;;) {
      const json = call(() => this.#poll.applySync());
      if (typeof json !== 'string') continue;
      if (json.length > MAX_OUTCOME_CHARS) return { failure: describeEscaped(TOO_MANY_TESTS) };
      return Object.assign(JSON.parse(json) as Outcome, { escaped });
    }
  }

  dispose(): void {
    if (this.#isolate.isDisposed) return;
    for (const script of this.#scripts) {
      if (script.runs === undefined || !CACHE_AFTER_RUNS.includes(++script.runs)) continue;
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

  #exported(name: string): ivm.Reference {
    return this.#runtime.getSync(name, { reference: true });
  }

  #runScript(script: Script): ivm.Reference {
    const compiled = this.compile(script);
    this.#scripts.add(script);
    return compiled.runSync(this.#context, { reference: true });
  }
}

export function isRuntimeCacheFinal(): boolean {
  return (builtScript('runtime').runs ?? 0) >= Math.max(...CACHE_AFTER_RUNS);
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

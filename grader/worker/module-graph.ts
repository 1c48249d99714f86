import { LEARNER_FILE } from '../guest/protocol.ts';
import { type Module, RUNTIME, type Sandbox } from '../isolate/sandbox.ts';
import { explain } from '../schemas/messages.ts';
import { explainImport, explainSyntaxError } from './explain-syntax.ts';
import { offeredToLearner, resolveId } from './imports.ts';
import { Fault, type Transpiled } from './transpile.ts';
import type { Version } from './version.ts';

const LOADER = `import * as solution from './${LEARNER_FILE}'; import { finishLoading } from '${RUNTIME}'; finishLoading(solution);`;

/** The modules of one test file. As under Vitest, each file gets its own instance of all that it imports. */
export class ModuleGraph {
  readonly #sandbox: Sandbox;
  readonly #version: Version;
  readonly #modules = new Map<string, Module>();
  readonly #ids = new Map<Module, string>();

  constructor(sandbox: Sandbox, version: Version) {
    this.#sandbox = sandbox;
    this.#version = version;
  }

  /** A module that loads the learner's and reports its exports. Throws a `compile-error` Fault. */
  linkSolution(learner: Transpiled): Module {
    try {
      const module = this.#add(LEARNER_FILE, this.#sandbox.compile(LEARNER_FILE, learner.code));
      const offered = offeredToLearner(this.#version.source);
      const refused = module.dependencySpecifiers.filter(
        (specifier) => !offered.includes(resolveId(specifier, LEARNER_FILE)),
      );
      if (refused.length > 0)
        throw new Fault(
          'compile-error',
          refused.slice(0, 10).map((specifier) => explainImport(specifier, offered, learner)),
        );
      return this.#link(this.#sandbox.compile('toolsmith:loader', LOADER));
    } catch (error) {
      if (error instanceof RangeError) throw new Fault('compile-error', [explain('too-deep')]);
      if (!(error instanceof SyntaxError)) throw error;
      const [, detail = error.message, line, column] =
        /^(.*) \[solution\.ts:(\d+):(\d+)\]$/s.exec(error.message) ?? [];
      const position = line
        ? learner.originOf({ line: Number(line), column: Number(column) })
        : learner.find(missingName(error) ?? '');
      throw new Fault('compile-error', [
        explainSyntaxError(detail, learner.text, position ?? { line: 1, column: 1 }),
      ]);
    }
  }

  /**
   * An export that is missing would fail the whole link, where Vitest fails only the tests that use it.
   * So the tests get a module that has the learner's exports, and `undefined` for the missing ones.
   */
  fillMissingExports(exports: string[], missing: string[]): void {
    const code = [
      `export * from './${LEARNER_FILE}';`,
      exports.includes('default') ? `export { default } from './${LEARNER_FILE}';` : '',
      `let missing; export { ${missing.map((name) => `missing as ${JSON.stringify(name)}`).join()} };`,
    ].join('');
    this.#modules.set(LEARNER_FILE, this.#link(this.#sandbox.compile('toolsmith:exports', code)));
  }

  /** Throws an `exercise-error` Fault. */
  linkTests(id: string): Module {
    try {
      return this.#link(this.#resolve(id));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const api = missingName(error);
      const explanation = api
        ? explain('unsupported-api', { api })
        : explain('syntax-error', { detail: error.message });
      throw new Fault('exercise-error', [
        { ...explanation, file: id, ...this.#version.module(id)?.transpiled.find(api ?? '') },
      ]);
    }
  }

  #link(module: Module): Module {
    // Compiled ahead of linking: isolated-vm does not let its resolver enter the isolate.
    const targets = new Map<Module, Map<string, Module>>([[module, new Map()]]);
    for (const [referrer, resolved] of targets) {
      if (referrer !== module && !this.#ids.has(referrer)) continue;
      for (const specifier of referrer.dependencySpecifiers) {
        const target = this.#resolve(resolveId(specifier, this.#ids.get(referrer) ?? '.'));
        resolved.set(specifier, target);
        if (!targets.has(target)) targets.set(target, new Map());
      }
    }
    this.#sandbox.link(
      module,
      (specifier, referrer) => targets.get(referrer)?.get(specifier) ?? this.#sandbox.runtime,
    );
    return module;
  }

  #resolve(id: string): Module {
    if (id === RUNTIME) return this.#sandbox.runtime;
    const authors = this.#version.module(id);
    return (
      this.#modules.get(id) ??
      (authors ? this.#add(id, this.#sandbox.compile(id, authors.code)) : this.#sandbox.library(id))
    );
  }

  #add(id: string, module: Module): Module {
    this.#modules.set(id, module);
    this.#ids.set(module, id);
    return module;
  }
}

function missingName(error: SyntaxError): string | undefined {
  return /does not provide an export named '(.*)'/.exec(error.message)?.[1];
}

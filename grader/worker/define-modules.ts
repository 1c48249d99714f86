import { LEARNER_FILE } from '../guest/protocol.ts';
import type { Sandbox } from '../isolate/sandbox.ts';
import { explain } from '../schemas/messages.ts';
import type { Diagnostic } from '../schemas/verdict.ts';
import { explainImport, explainSyntaxError } from './explain-syntax.ts';
import { Fault } from './fault.ts';
import { offeredToLearner, resolveImports } from './imports.ts';
import { toScript } from './module-form.ts';
import type { Transpiled } from './transpile.ts';
import type { Version } from './version.ts';

const MAX_REFUSALS = 10;

/** Gives the sandbox the learner's module, and those that it may import. Throws a Fault. */
export function defineSolution(sandbox: Sandbox, version: Version, learner: Transpiled): void {
  const imports = resolveImports(learner.specifiers, LEARNER_FILE);
  const offered = offeredToLearner(version.source);
  const refused = [...imports].filter(([, id]) => !offered.includes(id)).slice(0, MAX_REFUSALS);
  if (refused.length > 0) {
    const diagnostics = refused.map(([specifier]) => explainImport(specifier, offered, learner));
    throw new Fault('compile-error', diagnostics);
  }

  try {
    sandbox.define(toScript(LEARNER_FILE, learner.code), imports);
  } catch (error) {
    if (error instanceof RangeError) throw new Fault('compile-error', [explain('too-deep')]);
    if (!(error instanceof SyntaxError)) throw error;
    throw new Fault('compile-error', [explainRefusal(error, learner)]);
  }
  defineAuthors(sandbox, version, [...imports.values()]);
}

/** Gives the sandbox these modules of the author's, and all that they import. Throws a Fault. */
export function defineAuthors(sandbox: Sandbox, version: Version, ids: string[]): void {
  for (const { script, imports, transpiled } of version.reachedFrom(ids)) {
    try {
      sandbox.define(script, imports);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new Fault('exercise-error', [
        { ...explainRefusal(error, transpiled), file: script.filename },
      ]);
    }
  }
}

/** For syntax that oxc lets through and V8 does not, such as a decorator. */
function explainRefusal({ message }: SyntaxError, file: Transpiled): Diagnostic {
  const [, detail = message, line = 0, column = 0] =
    /^(.*) \[.+:(\d+):(\d+)\]$/s.exec(message) ?? [];
  const position = file.originOf({ line: Number(line), column: Number(column) });
  return explainSyntaxError(detail, file.text, position ?? { line: 1, column: 1 });
}

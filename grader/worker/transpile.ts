import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { moduleRunnerTransformSync, transformSync } from 'oxc-transform';
import type { Script } from '../isolate/scripts.ts';
import { explain } from '../schemas/messages.ts';
import type { Diagnostic, Verdict } from '../schemas/verdict.ts';
import { explainSyntaxError } from './explain-syntax.ts';

export interface Position {
  line: number;
  column: number;
}

/** Ends a job with these diagnostics. */
export class Fault extends Error {
  readonly status: Verdict['status'];
  readonly diagnostics: Diagnostic[];

  constructor(status: Verdict['status'], diagnostics: Diagnostic[]) {
    super(status);
    this.status = status;
    this.diagnostics = diagnostics;
  }
}

const OPTIONS = { lang: 'ts', sourceType: 'module' } as const;
const MAX_DIAGNOSTICS = 10;

/** What Vitest's form of a module calls its exports and its ways to import. */
const MODULE_PARAMETERS = ['exports', 'import', 'dynamic_import', 'exportAll', 'import_meta'].map(
  (name) => `__vite_ssr_${name}__`,
);

/** A TypeScript file and its JavaScript. */
export class Transpiled {
  readonly text: string;
  /** The JavaScript as an ES module. */
  readonly module: string;
  /** The same as the body of a function, which is how Vitest runs it too. */
  readonly code: string;
  /** All that it imports by a plain string. */
  readonly specifiers: string[];
  #maps: TraceMap[] | undefined;

  /** Throws a `compile-error` Fault. */
  constructor(text: string) {
    this.text = text.replace(/^\uFEFF/, '');
    const { code, errors } = transformSync('file.ts', this.text, OPTIONS);
    const fatal = errors
      .filter(({ severity }) => String(severity) === 'Error')
      .slice(0, MAX_DIAGNOSTICS);
    if (fatal.length > 0) {
      const bytes = Buffer.from(this.text);
      const diagnostics = fatal.map(({ message, labels }) => {
        // oxc counts bytes of UTF-8. Where it gives several places, the furthest is where it stopped.
        const offset = bytes.toString(
          'utf8',
          0,
          Math.max(0, ...labels.map(({ start }) => start)),
        ).length;
        return explainSyntaxError(message, this.text, positionAt(this.text, offset));
      });
      throw new Fault('compile-error', diagnostics);
    }
    this.module = code.replace(/^#!/, '//');
    const body = moduleRunnerTransformSync('file.js', this.module);
    if (body.errors[0])
      throw new Fault('compile-error', [
        explain('syntax-error', { detail: body.errors[0].message }),
      ]);
    this.code = body.code;
    this.specifiers = [...body.deps, ...body.dynamicDeps].sort();
  }

  /** Where a place in its script comes from. Only a failure pays for the source maps. */
  originOf({ line, column }: Position): Position | undefined {
    this.#maps ??= [
      moduleRunnerTransformSync('file.js', this.module, { sourcemap: true }),
      transformSync('file.ts', this.text, { ...OPTIONS, sourcemap: true }),
    ].map(({ map }) => new TraceMap(JSON.stringify(map)));
    return this.#maps.reduce(mapBack, { line: line - 1, column });
  }

  /** The first place in the TypeScript that matches. */
  find(pattern: RegExp | string): Position | undefined {
    const offset =
      typeof pattern === 'string' ? this.text.indexOf(pattern) : this.text.search(pattern);
    return offset === -1 ? undefined : positionAt(this.text, offset);
  }
}

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1) as string).length + 1 };
}

/** A script, unlike a module, can load from a code cache. The module's code starts on its line 2. */
export function toScript(id: string, code: string): Script {
  return {
    filename: id,
    code: `'use strict';(async function(${MODULE_PARAMETERS.join()}){{\n${code}\n}})`,
  };
}

/** V8's messages quote the code that ran, where each import is a member of its module. */
export function withPlainImports(text: string): string {
  return text.replace(/\(0 , __vite_ssr_import_\d+__\.([\w$]+)\)|__vite_ssr_import_\d+__\./g, '$1');
}

function mapBack(position: Position | undefined, map: TraceMap): Position | undefined {
  if (!position || position.line < 1 || position.column < 1) return undefined;
  const { line, column } = position;
  let origin = originalPositionFor(map, { line, column: column - 1 });
  if (origin.line === null)
    origin = originalPositionFor(map, { line, column: 0, bias: LEAST_UPPER_BOUND });
  return origin.line === null ? undefined : { line: origin.line, column: origin.column + 1 };
}

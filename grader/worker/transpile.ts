import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { transformSync } from 'oxc-transform';
import type { Diagnostic, Verdict } from '../schemas/verdict.ts';
import { explainSyntaxError } from './explain-syntax.ts';
import { parse } from './syntax-tree.ts';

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

/** A TypeScript file and its JavaScript. */
export class Transpiled {
  readonly text: string;
  readonly code: string;
  #map: TraceMap | undefined;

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
    this.code = /\bimport\s*\(/.test(code) ? hoistDynamicImports(code) : code;
  }

  /** Where a place in the JavaScript comes from. Only a failure pays for the source map. */
  originOf({ line, column }: Position): Position | undefined {
    const map = (this.#map ??= new TraceMap(
      JSON.stringify(transformSync('file.ts', this.text, { ...OPTIONS, sourcemap: true }).map),
    ));
    if (line < 1 || column < 1) return undefined;
    let origin = originalPositionFor(map, { line, column: column - 1 });
    if (origin.line === null)
      origin = originalPositionFor(map, { line, column: 0, bias: LEAST_UPPER_BOUND });
    return origin.line === null ? undefined : { line: origin.line, column: origin.column + 1 };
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

/** `import('zod')` becomes a static import, which the same rules allow or refuse. Lines stay in place. */
function hoistDynamicImports(code: string): string {
  const found = parse(code, 'js').module.dynamicImports.toSorted((a, b) => b.start - a.start);
  return found.reduce((result, { start, end, moduleRequest }, index) => {
    const literal = /^(["'`])([^"'`$\\]*)\1$/.exec(
      code.slice(moduleRequest.start, moduleRequest.end),
    );
    if (!literal) return result;
    const name = `__import${index}`;
    return `${result.slice(0, start)}(async()=>${name})()${result.slice(end)}\n;import * as ${name} from "${literal[2]}";`;
  }, code);
}

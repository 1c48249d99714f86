import type { Position, Transpiled } from './transpile.ts';

/** Where the innermost frame of this file is, in its TypeScript. */
export function framePosition(stack: string, id: string, file: Transpiled): Position | undefined {
  const frame = new RegExp(`[( ]${RegExp.escape(id)}:(\\d{1,7}):(\\d{1,7})`).exec(stack);
  return frame ? file.originOf({ line: Number(frame[1]), column: Number(frame[2]) }) : undefined;
}

/** Makes the stacks that a learner prints point at the lines that they wrote. */
export function mapLearnerFrames(text: string, learner: Transpiled): string {
  return text.replace(
    /(?<=[( ]solution\.ts:)(\d{1,7}):(\d{1,7})/g,
    (whole, line: string, column: string) => {
      const origin = learner.originOf({ line: Number(line), column: Number(column) });
      return origin ? `${origin.line}:${origin.column}` : whole;
    },
  );
}

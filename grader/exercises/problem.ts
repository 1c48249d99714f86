import { join } from 'node:path';
import type { Problem } from '../schemas/problem.ts';

export type { Problem };

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

/** The same problems, with paths that start at `folder`. */
export function inFolder(folder: string, problems: Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file: join(folder, problem.file) }));
}

/** Thrown when an exercise or a course cannot be loaded at all. */
export class InvalidFilesError extends Error {
  override name = 'InvalidFilesError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(formatProblem).join('\n'));
    this.problems = problems;
  }
}

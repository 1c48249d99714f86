/** Something wrong in an author's files, with its remedy in `message`. */
export interface Problem {
  file: string;
  line: number;
  message: string;
}

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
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

import type { Bundle } from '../schemas/bundle.ts';
import type { Verdict } from '../schemas/verdict.ts';

/** A file of the author's that must not pass: the starter, or a known mistake. */
export interface WrongAnswer {
  file: string;
  code: string;
  /** Its key under `mistakes` in the manifest. The starter has none. */
  mistake?: string;
}

export interface GradedAnswer extends WrongAnswer {
  verdict: Pick<Verdict, 'tests'>;
}

export function wrongAnswersOf({ files }: Bundle): WrongAnswer[] {
  const mistakes = Object.entries(files).flatMap(([file, code]) => {
    const mistake = /^mistakes\/([^/]+)\.ts$/.exec(file)?.[1];
    return mistake ? { file, code, mistake } : [];
  });
  return [{ file: 'starter.ts', code: files['starter.ts'] ?? '' }, ...mistakes];
}

/** The answers with the same status as `verdict` in each test that it ran, if it failed any. */
export function answersLike<T extends GradedAnswer>(
  { tests }: Pick<Verdict, 'tests'>,
  answers: T[],
): T[] {
  const ran = tests.filter(({ status }) => status !== 'not-run' && status !== 'skipped');
  if (ran.every(({ status }) => status === 'passed')) return [];
  return answers.filter(({ verdict }) => {
    const statuses = new Map(verdict.tests.map(({ name, status }) => [name, status]));
    return ran.every(({ name, status }) => statuses.get(name) === status);
  });
}

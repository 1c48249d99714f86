import type { Exercise } from './exercises.ts';

/** A test's name is already a sentence, so a title in a third language is no better than it. */
export function testTitle(
  { testTitles }: Pick<Exercise, 'testTitles'>,
  name: string,
  language: string,
): string {
  const title = Object.hasOwn(testTitles, name) ? testTitles[name] : undefined;
  return typeof title === 'string' ? title : (title?.[language] ?? title?.en ?? name);
}

import { join, relative } from 'node:path';
import {
  type Exercise,
  type Feedback,
  type Files,
  localise,
  renderMessage,
  type TestResult,
  testTitle,
} from '../../server/contract/index.ts';
import { renderVerdict } from '../grade/render-verdict.ts';
import { printable } from '../terminal/printable.ts';
import type { Folder } from './folder.ts';

/** As the page shows it: in the learner's language, with the tests' titles and the author's advice. */
export function showFeedback(
  { root, link: { language } }: Folder,
  exercise: Exercise,
  files: Files,
  { verdict, advice, partialAdvice = [] }: Feedback,
): void {
  const inLanguage = <T extends Parameters<typeof renderMessage>[0]>(explained: T): T => ({
    ...explained,
    message: renderMessage(explained, language),
  });
  const titled = (test: TestResult): TestResult => ({
    ...inLanguage(test),
    name: testTitle(exercise, test.name, language),
    advice: test.advice && localise(test.advice, language),
    ownTests: test.ownTests?.map(inLanguage),
  });
  const [first = ''] = Object.keys(files);
  const text = renderVerdict({
    file: localise(exercise.title, language),
    answer: { files, nameOf: (path) => relative('.', join(root, path || first)) },
    verdict: {
      ...verdict,
      tests: verdict.tests.map(titled),
      diagnostics: verdict.diagnostics.map(inLanguage),
    },
    // There is no --reveal to point to.
    revealed: true,
    language,
  });
  process.stdout.write(text);
  for (const each of advice ? [advice] : partialAdvice) {
    console.log(`\n${printable(localise(each, language))}`);
  }
}

import { parseManifest, statementsOf } from '../exercises/exercise.ts';
import type { Bundle } from '../schemas/bundle.ts';
import { layoutOf, type Suite } from '../schemas/layout.ts';
import type { Manifest } from '../schemas/manifest.ts';
import { problemAt, type Problem } from '../schemas/problem.ts';
import type { Text } from '../schemas/text.ts';

/** The languages of the interface. */
const LANGUAGES = ['en', 'fr'];

const INVISIBLE = /[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Zl}\p{Zp}]--[\t\n]]/v;
const ODD_SPACE = /[\p{Zs}--[ ]]/v;
const EMOJI = /\p{RGI_Emoji}/gv;
const MAX_INVISIBLE_LINES = 20;

/** What can be told from the files alone. */
export function contentWarnings(bundle: Bundle, declared?: string[]): Problem[] {
  const { manifest, files } = bundle;
  const paths = Object.keys(files);
  const { mayAddFiles, starter, ...layout } = layoutOf(bundle);
  const suites = [...layout.suites, ...layout.typeSuites];
  const starters = Object.values(starter.sources);
  return [
    ...(manifest.hints.length > 0 ? [] : [problemAt('exercise.yaml', 'no-hints')]),
    ...missingTranslations(bundle, declared),
    ...paths
      .filter((path) => /^statement\b.*\.md$/.test(path))
      .flatMap((path) => invisibleCharacters(path, files[path] ?? '')),
    ...paths
      .filter((path) => /[.-](tests?|spec)(-d)?\.ts$/i.test(path))
      .filter((path) => !suites.some((suite) => suite.path === path))
      .map((path) => problemAt(path, 'stray-test-file')),
    ...paths
      .filter((path) => mayAddFiles && path.startsWith(starter.file) && !starters.includes(path))
      .map((path) => problemAt(path, 'stray-starter')),
    ...suites.flatMap(focusedTests),
  ];
}

function focusedTests({ path: file, source }: Suite): Problem[] {
  const index = source.split('\n').findIndex((line) => /^\s*(describe|it|test)\.only\b/.test(line));
  return index < 0 ? [] : [problemAt({ file, line: index + 1 }, 'focused-test')];
}

function missingTranslations(bundle: Bundle, declared?: string[]): Problem[] {
  const { locate } = parseManifest(bundle.files);
  const stated = Object.keys(statementsOf(bundle));
  const texts = textsOf(bundle.manifest).map(({ path, text }) => ({
    path,
    // A plain string is in the exercise's main language.
    languages:
      typeof text === 'string' ? [stated.includes('en') ? 'en' : stated[0]] : Object.keys(text),
  }));
  const begun = new Set([...stated, ...texts.flatMap(({ languages }) => languages)]);

  return [...new Set(declared ?? [...LANGUAGES, ...begun])].flatMap((language = 'en') => {
    const ofStatement = stated.includes(language) ? [] : [missingStatement(bundle, language)];
    // One warning is enough for a language that the author has not begun.
    const ofTexts = texts
      .filter(({ languages }) => begun.has(language) && !languages.includes(language))
      .map(({ path }) =>
        problemAt(locate(...path), 'untranslated-text', { key: path.join('.'), language }),
      );
    return [...ofStatement, ...ofTexts];
  });
}

function missingStatement({ files }: Bundle, language: string): Problem {
  const name = language === 'en' ? 'statement.md' : `statement.${language}.md`;
  const meant = new RegExp(`^statement[._-]${language}\\.md(\\.txt)?$`, 'i');
  const found = Object.keys(files).find((path) => path !== name && meant.test(path));
  return found
    ? problemAt(name, 'misnamed-file', { found, name })
    : problemAt(name, 'untranslated-statement', { language });
}

function textsOf({
  title,
  hints,
  mistakes,
  tryIt,
}: Manifest): { path: PropertyKey[]; text: Text }[] {
  return [
    { path: ['title'], text: title },
    ...hints.map((text, index) => ({ path: ['hints', index], text })),
    ...(tryIt?.questions ?? []).map((text, index) => ({
      path: ['tryIt', 'questions', index],
      text,
    })),
    ...Object.entries(mistakes).flatMap(([name, { title, advice }]) =>
      Object.entries({ title, advice }).flatMap(([key, text]) =>
        text ? { path: ['mistakes', name, key], text } : [],
      ),
    ),
  ];
}

/** Emoji are joined by invisible characters, and French prose needs its no-break spaces. */
function invisibleCharacters(file: string, markdown: string): Problem[] {
  const blank = (text: string): string => ' '.repeat(text.length);
  let inFence = false;
  const problems: Problem[] = [];
  for (const [index, written] of markdown.split('\n').entries()) {
    if (/^\s*(```|~~~)/.test(written)) inFence = !inFence;
    if (!/[^\t -~]/.test(written)) continue;
    const text = written.replace(EMOJI, blank);
    const code = inFence
      ? text
      : text.replace(/`[^`]*`|[^`]+/g, (part) => (part.startsWith('`') ? part : blank(part)));
    const found = INVISIBLE.exec(text) ?? ODD_SPACE.exec(code);
    if (!found) continue;
    const hex = found[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    const params = { column: found.index + 1, character: `U+${hex}` };
    problems.push(problemAt({ file, line: index + 1 }, 'invisible-character', params));
    if (problems.length === MAX_INVISIBLE_LINES) break;
  }
  return problems;
}

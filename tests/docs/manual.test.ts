import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import type { Command } from 'commander';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { createProgram } from '../../cli/program.ts';
import { packagePath } from '../../grader/package-path.ts';
import { HELP_PAGES, helpFor } from '../../web/help/help-for.ts';
import * as english from '../../web/locales/en/index.ts';
import { blocksOf, PAGES, readPage, withoutBlocks } from './pages.ts';
import { TABLES, withFreshTables } from './tables.ts';

const proseOf = (page: string) => withoutBlocks(readPage(page));

/** Where a page's own links and pictures lead, from the project's root. */
function linksOf(page: string) {
  return [...proseOf(page).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) =>
    link!.startsWith('#') ? page + link : posix.join(posix.dirname(page), link!),
  );
}

function isDead(link: string) {
  const [path, anchor] = link.split('#') as [string, string?];
  if (!existsSync(packagePath(path))) return true;
  if (!anchor) return false;
  const slugger = new Slugger();
  return ![...proseOf(path).matchAll(/^#{2,} (.*)/gm)].some(
    ([, text]) => slugger.slug(text!) === anchor,
  );
}

test('the generated tables say what the code does. If not, run `npm run docs`', async () => {
  for (const page of PAGES)
    expect(readPage(page), page).toBe(await withFreshTables(readPage(page)));
  const manual = PAGES.map(readPage).join();
  expect(Object.keys(TABLES).filter((name) => !manual.includes(`generated: ${name} `))).toEqual([]);
});

test('every link leads to a file, and to a heading of it', () => {
  const dead = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(isDead)
      .map((link) => `${page}: ${link}`),
  );
  expect(dead).toEqual([]);
});

test('the contents list every page, each picture is shown, and the site can follow every link', () => {
  const manual = PAGES.filter((page) => page.startsWith('docs/'));
  const listed = ['docs/README.md', ...linksOf('docs/README.md')];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);

  const links = manual.flatMap(linksOf);
  expect(links.filter((link) => !link.startsWith('docs/'))).toEqual([]);
  const pictures = readdirSync(packagePath('docs/images')).map((name) => `docs/images/${name}`);
  expect(pictures.filter((picture) => !links.includes(picture))).toEqual([]);
});

test('each Help link of the site opens a page that exists, for the person who asks', () => {
  const learners = helpFor('/classes/3', false);
  expect(learners).toMatch(/^\/help\/learner\//);
  expect(helpFor('/classes/3', true)).toBe('/help/teacher/guide');
  expect(helpFor('/classes/3/marking/7', false)).toBe('/help/teacher/marking');
  expect(helpFor('/lms/launches/abc', true)).toBe('/help/operator/lms#classes-and-links');
  expect(helpFor('/help/teacher/guide', true)).toBe('/help');

  const pages = [...HELP_PAGES.map(([, page]) => page), learners.replace('/help/', '')];
  expect(pages.filter((page) => isDead(`docs/${page.replace(/#|$/, '.md$&')}`))).toEqual([]);
});

test('every command and flag that a page names exists', () => {
  const program = createProgram();
  const flagsOf = (command: Command | null): unknown[] =>
    command ? [...command.options.map(({ long }) => long), ...flagsOf(command.parent)] : ['--help'];

  function isWrong(line: string) {
    const words = line.split(/\s+/);
    let command = program;
    while (command.commands.length > 0 && /^[a-z]/.test(words[0] ?? '')) {
      const word = words.shift();
      const next = command.commands.find((each) => each.name() === word);
      if (!next) return true;
      command = next;
    }
    return words.some((word) => word.startsWith('--') && !flagsOf(command).includes(word));
  }

  const lines = PAGES.flatMap((page) => {
    const inline = [...proseOf(page).matchAll(/`([^`]+)`/g)].map(([, text]) => text);
    const code = [...blocksOf(readPage(page), 'sh'), ...inline].join('\n').replaceAll('\\\n', '');
    const calls = code.matchAll(/(?:^|npx |\.bin\/|=\S+ )toolsmith(?:\.tgz)? ([^#\n]+)/gm);
    return [...calls].map(([, line]) => line!);
  });
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.filter(isWrong)).toEqual([]);
});

test('what a guide, or any page for learners or teachers, puts in bold is a label on the site', () => {
  const textsOf = (words: object | string): string[] =>
    typeof words === 'string' ? [words] : Object.values(words).flatMap(textsOf);
  const labels = new Set(textsOf(english));
  const named = PAGES.filter((page) => /\/guide\.md$|^docs\/(learner|teacher)\//.test(page))
    .flatMap((page) => [...proseOf(page).matchAll(/\*\*([^*]+)\*\*/g)])
    .flatMap(([, text]) => text!.replace(/\s+/g, ' ').split(' › '));
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((label) => !labels.has(label))).toEqual([]);
});

// Who may import what. A module's id is its path from the exercise's folder, or a library's specifier.
import { posix } from 'node:path';
import type { Profile } from '../isolate/sandbox.ts';
import { EXAMPLE_FILE } from '../schemas/examples.ts';
import { SOLUTION_FILE, usedFiles } from '../schemas/layout.ts';
import { LIBRARY_IMPORTS } from '../schemas/libraries.ts';
import type { Library } from '../schemas/manifest.ts';
import { isData, pathOf } from './data-modules.ts';
import { isWriteTests, type VersionSource } from './protocol.ts';

export const KIT = 'toolsmith-platform/testing';
export const LANGCHAIN_KIT = `${KIT}/langchain`;

/**
 * The id that a specifier leads to, or nothing if it is relative and no such file exists. As under
 * Vitest, it may end in `.ts`, in `.js` or in neither, or name a folder with an `index.ts`.
 */
export function resolveImport(
  specifier: string,
  importerId: string,
  exists: (path: string) => boolean,
): string | undefined {
  if (!specifier.startsWith('.')) return specifier;
  const id = posix.join(posix.dirname(importerId), specifier);
  if (/\?(?!raw$)/.test(id)) return undefined;
  const ids = isData(id)
    ? [id]
    : [id.replace(/(\.[jt]s)?$/, '.ts'), posix.join(id, 'index.ts'), `${id}.json`];
  return ids.find((each) => exists(pathOf(each)));
}

export function offeredToLearner(source: VersionSource): string[] {
  const { manifest, uses, readonly } = source;
  return [
    ...(isWriteTests(source) ? [`./${SOLUTION_FILE}`, 'vitest', ...kitsOf(source)] : []),
    ...(source.editable[0] === EXAMPLE_FILE ? kitsOf(source) : []),
    ...Object.keys(readonly).map((path) => `./${path}`),
    ...Object.keys(usedFiles(uses, manifest.uses)),
    ...new Set(manifest.libraries.flatMap((name) => LIBRARY_IMPORTS[name])),
  ];
}

/** The kit is in the sandbox only if a test file of the author's names it. */
function kitsOf(source: VersionSource): string[] {
  const isNamed = source.suites.some((suite) => suite.source.includes(KIT));
  return isNamed ? librariesForAuthor(source).filter((id) => id.startsWith(KIT)) : [];
}

export function librariesForAuthor(source: VersionSource): string[] {
  const library = libraryOf(source);
  return [
    'vitest',
    KIT,
    ...(library ? LIBRARY_IMPORTS[library] : []),
    ...(library === 'langchain' ? [LANGCHAIN_KIT] : []),
  ];
}

export function profileOf(source: VersionSource): Profile {
  const library = libraryOf(source);
  const chunks: string[] = library ? [library] : [];
  const helpers = Object.entries(source.support).filter(([path]) => path.endsWith('.ts'));
  const texts = [...source.suites.map((suite) => suite.source), ...helpers.map(([, text]) => text)];
  if (texts.some((text) => text.includes(KIT))) {
    chunks.push(library === 'langchain' ? 'langchain-kit' : 'kit');
  }
  return { memoryMb: source.manifest.limits.memoryMb, chunks };
}

/** LangGraph finds the node that is running through the promises that led to a call. */
export function tracksContext(source: VersionSource): boolean {
  return libraryOf(source) === 'langchain';
}

/** LangChain's chunk has zod in it, so one chunk always covers the exercise and all that it uses. */
function libraryOf({ manifest, uses }: VersionSource): Library | undefined {
  const wanted = [manifest, ...Object.values(uses)].flatMap(({ libraries }) => libraries);
  return wanted.includes('langchain') ? 'langchain' : wanted[0];
}

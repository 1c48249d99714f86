// Who may import what. A module's id is its path from the exercise's folder, or a library's specifier.
import { posix } from 'node:path';
import type { Profile } from '../isolate/sandbox.ts';
import { LIBRARY_IMPORTS } from '../schemas/libraries.ts';
import type { Library } from '../schemas/manifest.ts';
import type { VersionSource } from './protocol.ts';

export const KIT = 'toolsmith-platform/testing';
export const LANGCHAIN_KIT = `${KIT}/langchain`;

export function testFileId(hidden: boolean): string {
  return hidden ? 'hidden.test.ts' : 'visible.test.ts';
}

export function usedId(slug: string): string {
  return `../${slug}/solution.ts`;
}

/** The id that each specifier leads to. */
export function resolveImports(specifiers: string[], importerId: string): Map<string, string> {
  return new Map(specifiers.map((specifier) => [specifier, resolveId(specifier, importerId)]));
}

/** As under Vitest, a relative import may end in `.ts`, in `.js` or in neither. */
function resolveId(specifier: string, importerId: string): string {
  if (!specifier.startsWith('.')) return specifier;
  return posix.join(posix.dirname(importerId), specifier).replace(/(\.[jt]s)?$/, '.ts');
}

export function offeredToLearner({ manifest }: VersionSource): string[] {
  return [
    ...manifest.uses.map(usedId),
    ...new Set(manifest.libraries.flatMap((name) => LIBRARY_IMPORTS[name])),
  ];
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
  if (Object.values(source.files).some((text) => text.includes(KIT))) {
    chunks.push(library === 'langchain' ? 'langchain-kit' : 'kit');
  }
  return { memoryMb: source.manifest.limits.memoryMb, chunks };
}

/** LangChain's chunk has zod in it, so one chunk always covers the exercise and all that it uses. */
function libraryOf({ manifest, uses }: VersionSource): Library | undefined {
  const wanted = [manifest, ...Object.values(uses)].flatMap(({ libraries }) => libraries);
  return wanted.includes('langchain') ? 'langchain' : wanted[0];
}

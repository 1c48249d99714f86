import type { Files } from '../schemas/bundle.ts';
import { isMedia, sizeKbOf } from '../schemas/content-files.ts';
import { attachmentsOf } from '../schemas/links.ts';
import { sizeProblems } from './files.ts';

/**
 * An exercise's files, less the pictures and documents that no statement links to or that would take
 * it over a limit. A folder may hold them for any reason, so they never stop it from loading.
 */
export function withoutSpareMedia(files: Files): Files {
  const entries = Object.entries(files);
  if (!entries.some(([path]) => isMedia(path))) return files;
  const kept = Object.fromEntries(entries.filter(([path]) => !isMedia(path)));
  const sizes = new Map(entries.map(([path, text]) => [path, sizeKbOf(path, text)]));
  const measure = (path: string): number => sizes.get(path) ?? 0;
  for (const [path, text] of Object.entries(attachmentsOf(files))) {
    if (sizeProblems({ ...kept, [path]: text }, measure).length === 0) kept[path] = text;
  }
  return Object.fromEntries(entries.filter(([path]) => path in kept));
}

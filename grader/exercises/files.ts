import type { Files } from '../schemas/bundle.ts';
import {
  FILE_LIMITS,
  isBinary,
  isContentFile,
  isDataFile,
  sizeKbOf,
} from '../schemas/content-files.ts';
import { problemAt, type Problem } from '../schemas/problem.ts';

/** Throws if the bytes are not UTF-8, unless they are those of a data file. */
export function decodeFile(path: string, bytes: Uint8Array): string {
  if (isBinary(path)) return Buffer.from(bytes).toString('base64');
  return new TextDecoder('utf-8', { fatal: !isDataFile(path) }).decode(bytes);
}

export function encodeFile(path: string, text: string): Buffer {
  return Buffer.from(text, isBinary(path) ? 'base64' : 'utf8');
}

/** The same files whatever system saved them: in order, with no BOM and no CR. */
export function normaliseFiles(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => isContentFile(path))
      .sort(([first], [second]) => (first < second ? -1 : 1))
      .map(([path, text]) => [path, text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')]),
  );
}

export function filesUnder(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => path.startsWith(`${folder}/`))
      .map(([path, text]) => [path.slice(folder.length + 1), text]),
  );
}

/** The first part of a path. A course has up to 20,000, and `split` is far slower. */
export function topOf(path: string): string {
  const end = path.indexOf('/');
  return end === -1 ? path : path.slice(0, end);
}

/** `filesUnder` for every folder at the top, in one pass. */
export function filesByFolder(files: Files): (folder: string) => Files {
  const groups = Map.groupBy(Object.entries(files), ([path]) => topOf(path));
  return (folder) => filesUnder(folder, Object.fromEntries(groups.get(folder) ?? []));
}

/** `<stem>.md` as `en`, and each `<stem>.<language>.md`. */
export function markdownByLanguage(stem: string, files: Files): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const [path, text] of Object.entries(files)) {
    if (!path.startsWith(stem)) continue;
    const match = /^(?:\.([a-z]{2,3}(?:-[A-Za-z]+)?))?\.md$/.exec(path.slice(stem.length));
    if (match) texts[match[1] ?? 'en'] = text;
  }
  return texts;
}

export function sizeProblems(files: Files, measure = sizeKbOf): Problem[] {
  let totalKb = 0;
  for (const [index, [path, text]] of Object.entries(files).entries()) {
    const sizeKb = measure(path, text);
    totalKb += sizeKb;
    if (sizeKb > FILE_LIMITS.fileKb) return [fileTooLarge(path)];
    if (
      totalKb > FILE_LIMITS.exerciseKb ||
      index >= FILE_LIMITS.files ||
      path.split('/').length > FILE_LIMITS.depth
    ) {
      return [folderTooLarge(path)];
    }
  }
  return [];
}

export function fileTooLarge(path: string): Problem {
  return problemAt(path, 'file-too-large', { limitKb: FILE_LIMITS.fileKb });
}

export function folderTooLarge(path: string): Problem {
  const { files, depth, exerciseKb } = FILE_LIMITS;
  return problemAt(path, 'folder-too-large', { files, depth, limitKb: exerciseKb });
}

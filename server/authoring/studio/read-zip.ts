import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { giveWay, mapGivingWay } from '../../../db/give-way.ts';
import { decodeFile } from '../../../grader/exercises/files.ts';
import { formatProblem } from '../../../grader/exercises/problem.ts';
import { isContentFile } from '../../../grader/schemas/content-files.ts';
import { problemAt } from '../../../grader/schemas/problem.ts';
import { Refusal } from '../../base/refusal.ts';
import { type Files, ZIP_LIMITS } from '../../contract/index.ts';

/** Deflate expands 1,032 times at most, which bounds what one step can inflate. */
const STEP_BYTES = 2 * 1024;

/** The course files in a zip, without what Finder and Explorer add. Nothing touches the disk. */
export async function readZip(zip: Uint8Array): Promise<Files> {
  try {
    const contents = await inflate(zip, await declaredSizes(zip));
    return Object.fromEntries([...contents].map(([name, text]) => [pathOf(name), text]));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('zip-unreadable', 'The file is not a zip, or is damaged or encrypted.');
  }
}

export function staysInside(path: string): boolean {
  return !/^[a-z]:|[\\\0]/i.test(path) && path.split('/').every((part) => part && part !== '..');
}

/** By name, the entries worth reading. The whole list is vetted before a byte is inflated. */
async function declaredSizes(zip: Uint8Array): Promise<Map<string, number>> {
  const entries: UnzipFileInfo[] = [];
  function note(entry: UnzipFileInfo): false {
    if (entries.push(entry) > ZIP_LIMITS.files) throw tooLarge();
    return false;
  }
  await giveWay();
  unzipSync(zip, { filter: note });

  const sizes = new Map<string, number>();
  let total = 0;
  await mapGivingWay(entries, ({ name, originalSize }) => {
    const path = pathOf(name);
    if (path && !staysInside(path.replace(/(.)\/$/, '$1'))) {
      throw new Refusal('zip-unsafe-path', `${name} is outside the zip's root.`);
    }
    if (!isContentFile(path) || path.startsWith('__MACOSX/')) return;
    sizes.set(name, originalSize);
    total += originalSize;
  });
  if (total > ZIP_LIMITS.inflatedBytes) throw tooLarge();
  return sizes;
}

/** In steps, since a zip's declared sizes may be false. */
async function inflate(zip: Uint8Array, sizes: Map<string, number>): Promise<Map<string, string>> {
  const contents = new Map<string, string>();
  const reader = new Unzip((file) => {
    let left = sizes.get(file.name);
    if (left === undefined) return;
    if (contents.has(file.name))
      throw new Refusal('zip-unreadable', `${file.name} is there twice.`);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      left = (left ?? 0) - chunk.length;
      if (left < 0) throw new Refusal('zip-too-large', `${file.name} is larger than the zip says.`);
      chunks.push(chunk);
      if (isLast && left === 0) contents.set(file.name, decode(file.name, Buffer.concat(chunks)));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += STEP_BYTES) {
    await giveWay();
    reader.push(zip.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= zip.length);
  }
  if (contents.size < sizes.size) throw new Refusal('zip-unreadable', 'The zip is incomplete.');
  return contents;
}

function tooLarge(): Refusal {
  const { files, inflatedBytes } = ZIP_LIMITS;
  const limit = `${files} files and ${inflatedBytes / 1024 ** 2} MB once unpacked`;
  return new Refusal('zip-too-large', `A zip may hold ${limit}.`);
}

/** PowerShell writes backslashes, and bsdtar starts with `./`. */
function pathOf(name: string): string {
  return name.replaceAll('\\', '/').replace(/^\.\//, '');
}

function decode(name: string, bytes: Uint8Array): string {
  try {
    return decodeFile(name, bytes);
  } catch {
    throw new Refusal('invalid-course', formatProblem(problemAt(name, 'not-utf8')));
  }
}

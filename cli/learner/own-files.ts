import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { excessOf } from '../../grader/schemas/answer.ts';
import { isIgnored } from '../../grader/schemas/content-files.ts';
import { type Files, isModulePath, LINK_FILE, renderMessage } from '../../server/contract/index.ts';
import { Stop } from '../run-program.ts';
import { printableLine } from '../terminal/printable.ts';
import { type Folder, placeIn, readText } from './folder.ts';
import { words } from './words/index.ts';

/** What a learner's own tests and tools read. The site would take these for modules. */
const FOR_TOOLS = /\.(spec|spec-d|config)\.ts$/;

/** What to send to the site: the editable files in order, then any modules of the learner's own. */
export function readWork(folder: Folder): Files {
  const files = readOwnFiles(folder);
  const missing = folder.link.editable.find((path) => !(path in files));
  if (missing) throw new Stop(words.missing(missing));
  const excess = excessOf(files);
  if (excess) throw new Stop(renderMessage(excess, folder.link.language));
  for (const path of pathsIn(folder.root).filter((each) => isLeftOut(each, folder, files))) {
    const { mayAddFiles, editable } = folder.link;
    console.error(
      printableLine(mayAddFiles ? words.badName(path) : words.notTaken(path, editable.join(', '))),
    );
  }
  return files;
}

export function readOwnFiles({ root, link }: Folder): Files {
  const added = link.mayAddFiles ? pathsIn(root).filter(isModulePath) : [];
  const paths = [...link.editable, ...added.filter((path) => !(path in link.given))];
  const present = paths.filter((path) => existsSync(placeIn(root, path)));
  const files = present.map((path) => [path, readText(join(root, path))] as const);
  const modules = files.filter(([path]) => link.editable.includes(path) || !FOR_TOOLS.test(path));
  // An `app.config.ts` can be part of the answer all the same, if it is imported or the site has it.
  const isUsed = (path: string): boolean =>
    path in link.agreed ||
    modules.some(([, text]) => text.includes(`/${posix.basename(path, '.ts')}`));
  return Object.fromEntries(files.filter((file) => modules.includes(file) || isUsed(file[0])));
}

/** Every file, and every folder with a final slash, apart from hidden ones and other projects. */
export function pathsIn(root: string, inside = ''): string[] {
  return readdirSync(join(root, inside), { withFileTypes: true })
    .filter(({ name }) => !isIgnored(name))
    .flatMap((entry) => {
      const path = inside + entry.name;
      if (!entry.isDirectory()) return entry.isFile() ? [path] : [];
      return existsSync(join(root, path, LINK_FILE))
        ? []
        : [`${path}/`, ...pathsIn(root, `${path}/`)];
    })
    .sort();
}

function isLeftOut(path: string, { link }: Folder, sent: Files): boolean {
  const isModule = /(?<!\.(d|test|test-d))\.ts$/.test(path) && !FOR_TOOLS.test(path);
  return isModule && !(path in sent) && !(path in link.given);
}

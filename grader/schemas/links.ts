// The links from an author's Markdown to files of the exercise.
import type { Files } from './bundle.ts';
import { canBeAttached } from './content-files.ts';

export interface FileLink {
  /** From the exercise's folder. */
  path: string;
  line: number;
  /** Whether it may be only code that looks like a link, such as `handlers[i](event.data)`. */
  mayBeCode: boolean;
}

/** For one text. An exercise has 200 files at most. */
export const MOST_LINKS = 2000;
const STATEMENT = /^statement(\.[^/]+)?\.md$/;
/** `](target`, `]: target` and an address in angle brackets after either. */
const TARGET =
  /(?:\]\(|^ *\[[^^\]][^\]]{0,200}\]:) *(?:<([^<>]{1,300})>|((?:[^\s()]|\([^\s()]*\)){1,300}))/g;

export function isStatement(path: string): boolean {
  return STATEMENT.test(path);
}

/** The file that a link's address names. Undefined for a web page, here or elsewhere. */
export function pathOfLink(address: string): string | undefined {
  const [, path] = /^(?![a-z][\w+.-]*:|\/)(?:\.\/)*([^?#]*\.\w+)(?:[?#]|$)/i.exec(address) ?? [];
  try {
    return path && decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function fileLinksIn(markdown: string): FileLink[] {
  let fence: string | undefined;
  const links: FileLink[] = [];
  for (const [index, text] of markdown.split('\n').entries()) {
    if (!/[\]`~$]/.test(text)) continue;
    const marks = /^[\s>]*(`{3,}|~{3,}|\$\$(?=\s*$))/.exec(text)?.[1];
    if (marks) fence = fence && marks.startsWith(fence) ? undefined : (fence ?? marks);
    const prose = fence ? '' : text.replace(/(?<!`)(`+)[^`].*?\1/g, '');
    for (const [, bracketed, bare = ''] of prose.matchAll(TARGET)) {
      const path = pathOfLink(bracketed ?? bare);
      if (path) links.push({ path, line: index + 1, mayBeCode: /^( {4}|\t)/.test(text) });
      if (links.length === MOST_LINKS) return links;
    }
  }
  return links;
}

/** The pictures and data files that a statement links to: all that a learner can download. */
export function attachmentsOf(files: Files): Files {
  const links = Object.entries(files).flatMap(([path, text]) =>
    isStatement(path) ? fileLinksIn(text) : [],
  );
  const linked = new Set(links.map(({ path }) => path));
  return Object.fromEntries(
    Object.entries(files).filter(([path]) => canBeAttached(path) && linked.has(path)),
  );
}

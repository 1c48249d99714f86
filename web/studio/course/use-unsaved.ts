import type { CourseOutline, PlannedChapter, Text } from '../../../server/contract/index.ts';
import { useMe } from '../../accounts/use-me.ts';
import { LANGUAGES } from '../../locales/language.ts';
import { useKept } from '../../ui/use-kept.ts';

type Texts = Record<string, Text | null>;
/** `from` is what was saved when the typing began. */
type Edits = Record<string, { from: Text | null; to: Text | null }>;

export interface Unsaved<T extends Texts> {
  /** Only what was typed is laid over the saved texts, which someone else may have changed since. */
  texts: T;
  isEdited: boolean;
  /** The texts that someone else has changed too. */
  conflicts: { field: string; theirs: string; mine: string }[];
  change<Field extends keyof T & string>(field: Field, text: T[Field]): void;
  discard(): void;
  /** Says that `texts` are saved. What has been typed since stays. */
  markSaved(): void;
}

/**
 * A course's titles and lessons have no draft on the server, and learners get them as soon as they
 * are saved. Until then, each keystroke is kept in this browser.
 */
function useUnsaved<T extends Texts>(place: string, saved: T): Unsaved<T> {
  const [edits = {}, update] = useKept<Edits>(`outline:${useMe().data?.id}:${place}`);
  const savedOf = (field: string): Text | null => saved[field] ?? null;
  const entries = Object.entries(edits);
  const differing = entries.filter(([field, { to }]) => plain(to) !== plain(savedOf(field)));

  return {
    texts: { ...saved, ...Object.fromEntries(entries.map(([field, { to }]) => [field, to])) },
    isEdited: differing.length > 0,
    conflicts: differing
      .filter(([field, { from }]) => plain(from) !== plain(savedOf(field)))
      .map(([field, { to }]) => ({ field, theirs: plain(savedOf(field)), mine: plain(to) })),
    change: (field, to) =>
      update((now) =>
        changesIn({ ...now, [field]: { from: savedOf(field), ...now?.[field], to } }),
      ),
    discard: () => update(() => undefined),
    markSaved: () =>
      update((now = {}) => {
        for (const [field, { to }] of entries) if (now[field]) now[field].from = to;
        return changesIn(now);
      }),
  };
}

type Heading = Pick<CourseOutline, 'title' | 'summary'>;

export function useUnsavedHeading(course: string, { title, summary }: Heading): Unsaved<Heading> {
  return useUnsaved(course, { title, summary });
}

type ChapterTexts = { title: Text } & Record<`lesson.${string}`, string>;

export function useUnsavedChapter(course: string, chapter: PlannedChapter): Unsaved<ChapterTexts> {
  const lessons = Object.keys(LANGUAGES).map((id) => [`lesson.${id}`, chapter.lesson[id] ?? '']);
  const saved = { ...Object.fromEntries(lessons), title: chapter.title } as ChapterTexts;
  return useUnsaved(`${course}/${chapter.slug}`, saved);
}

function changesIn(edits: Edits): Edits | undefined {
  const changes = Object.entries(edits).filter(
    ([, { from, to }]) => JSON.stringify(from) !== JSON.stringify(to),
  );
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** To compare and to show. The server trims what it saves. */
function plain(text: Text | null): string {
  if (typeof text === 'string') return text.trim();
  const lines = Object.entries(text ?? {}).map(([language, one]) => `${language}: ${one.trim()}`);
  return lines.sort().join('\n');
}

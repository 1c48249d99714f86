import { isDeepStrictEqual } from 'node:util';
import { giveWay, mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { planCourse, readCourseYaml } from '../../../grader/exercises/build-course.ts';
import { encodeFile, markdownByLanguage } from '../../../grader/exercises/files.ts';
import type { Actor } from '../../base/actor.ts';
import { decodeFiles } from '../../base/stored-json.ts';
import { type ZipEntry, zipOf } from '../../base/zip.ts';
import { findCourseAs } from '../../content/courses/access.ts';
import type { Files, PlannedChapter } from '../../contract/index.ts';
import { printYaml, updatedDocument } from '../../contract/update-yaml.ts';
import { exerciseIdsIn, servedOrDraftFiles } from './find-editable.ts';
import { type Outline, outlineOf } from './outline.ts';

/** A file that came from a folder or a zip is rewritten only if the studio has changed what it says. */
export async function exportCourse(
  db: Database,
  actor: Actor,
  slug: string,
): Promise<AsyncIterable<Uint8Array>> {
  const course = await findCourseAs(db, actor, slug, 'editor');
  const outline = await outlineOf(db, course);
  const { ownFiles } = await db
    .selectFrom('courses')
    .select('ownFiles')
    .where('id', '=', course.id)
    .executeTakeFirstOrThrow();
  const files = decodeFiles(ownFiles);
  await mapGivingWay(outline.chapters, (chapter) => writeLesson(files, chapter));
  const ids = await exerciseIdsIn(db, course.id);

  // The course can change while its zip is read, so the manifest comes last and lists what went in.
  async function* entries(): AsyncGenerator<ZipEntry> {
    const included = new Set<string>();
    for (const { slug: name } of outline.exercises) {
      const id = ids.get(name);
      const own = id && (await servedOrDraftFiles(db, id));
      if (!own) continue;
      included.add(name);
      yield* entriesUnder(`${slug}/${name}`, own);
    }
    await writeManifest(files, slug, outline, included);
    yield* entriesUnder(slug, files);
  }
  return zipOf(entries());
}

function entriesUnder(folder: string, files: Files): ZipEntry[] {
  return Object.entries(files).map(([path, text]) => [`${folder}/${path}`, encodeFile(path, text)]);
}

function writeLesson(files: Files, { slug, lesson }: PlannedChapter): void {
  const stem = `lessons/${slug}`;
  if (isDeepStrictEqual(markdownByLanguage(stem, files), lesson)) return;
  for (const path of Object.keys(files)) {
    if (path.startsWith(`${stem}.`) && path.endsWith('.md')) Reflect.deleteProperty(files, path);
  }
  for (const [language, text] of Object.entries(lesson)) {
    files[language === 'en' ? `${stem}.md` : `${stem}.${language}.md`] = text;
  }
}

async function writeManifest(
  files: Files,
  slug: string,
  outline: Outline,
  included: Set<string>,
): Promise<void> {
  await giveWay();
  const yaml = readCourseYaml(slug, files);
  await giveWay();
  const folders = [...included].map((name) => [`${name}/exercise.yaml`, '']);
  const all = { ...files, ...Object.fromEntries(folders) };
  const { manifest, problems } = planCourse(slug, all, [], yaml);
  const wanted = {
    title: outline.title,
    ...(outline.summary && { summary: outline.summary }),
    ...(outline.languages && { languages: outline.languages }),
    ...(manifest.leadsTo && { leadsTo: manifest.leadsTo }),
    chapters: outline.chapters.map(({ slug, title, exercises }) => ({
      slug,
      title,
      exercises: exercises.filter((name) => included.has(name)),
    })),
  };
  const isStated = JSON.stringify(manifest) === JSON.stringify(wanted);
  if (isStated && problems.length === 0) return;
  const isYaml = problems.every(
    ({ code }) => !['yaml-syntax', 'false-space', 'yaml-too-long'].includes(code),
  );
  await giveWay();
  const document = updatedDocument(isYaml ? (files['course.yaml'] ?? '') : '', wanted);
  await giveWay();
  files['course.yaml'] = printYaml(document);
}

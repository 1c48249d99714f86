import { z } from 'zod';
import { type Files, filesSchema } from '../../grader/schemas/bundle.ts';
import { slugSchema } from '../../grader/schemas/manifest.ts';
import { languageSchema, languagesSchema, textSchema } from '../../grader/schemas/text.ts';
import { courseParams, titledSchema } from './courses.ts';
import type { Route } from './route.ts';

export { slugSchema };

const MB = 1024 * 1024;
export const ZIP_LIMITS = {
  bytes: 16 * MB,
  inflatedBytes: 64 * MB,
  ownBytes: 8 * MB,
  files: 20_000,
};

const plannedChapterSchema = z.object({
  slug: slugSchema,
  title: textSchema,
  /** Markdown by language. */
  lesson: z.record(languageSchema, z.string()),
  exercises: z.array(z.string()),
});
export type PlannedChapter = z.infer<typeof plannedChapterSchema>;

const outlineChangeSchema = z.object({
  /** That of the outline which this one replaces. */
  revision: z.string(),
  title: textSchema,
  summary: textSchema.nullable(),
  /** Null declares none. Left out, they stay as they are. */
  languages: languagesSchema.nullish(),
  chapters: z.array(plannedChapterSchema).max(500),
});
export type OutlineChange = z.infer<typeof outlineChangeSchema>;

const outlinedExerciseSchema = titledSchema.extend({
  published: z.boolean(),
  /** Whether it has changes that learners don't have. */
  hasDraft: z.boolean(),
  /** Whether an exercise that it uses has changed since it was published. */
  usesOlder: z.boolean(),
});

const outlineSchema = outlineChangeSchema.extend({ exercises: z.array(outlinedExerciseSchema) });
export type CourseOutline = z.infer<typeof outlineSchema>;

export const newTitledSchema = z.object({ slug: slugSchema, title: textSchema });

/** The part of a course that is no exercise: its title, chapters and lessons. */
export const OUTLINE_PART = 'course.yaml';

/** zod would describe every file that is no text, which for 20,000 takes too long. */
function firstFaultAlone(files: Files): Files {
  if (!z.core.util.isPlainObject(files)) return files;
  const path = Object.keys(files).find((path) => typeof files[path] !== 'string');
  return path === undefined ? files : { [path]: files[path] as string };
}

const pushSchema = z.object({
  /** The course's folder. */
  files: z.preprocess(firstFaultAlone, filesSchema),
  dryRun: z.boolean().default(false),
  /** The parts whose edits in the studio give way to the folder. */
  overwrite: z.array(z.string()).default([]),
});
export type Push = z.infer<typeof pushSchema>;

const pushedPartSchema = z.object({
  /** An exercise's slug, or `course.yaml`. */
  part: z.string(),
  /** `kept`: only the studio has changed it since the last push. `conflict`: the folder has too. */
  action: z.enum(['added', 'changed', 'unchanged', 'kept', 'conflict', 'only-on-site']),
});
export type PushedPart = z.infer<typeof pushedPartSchema>;

export const studioCourseRoutes = {
  createCourse: {
    summary: 'Create a private course, owned by the caller',
    method: 'post',
    path: '/api/studio/courses',
    access: 'instructor',
    body: newTitledSchema,
    statuses: [201],
    response: titledSchema,
  },
  importCourse: {
    summary: 'Create a private course from a zip of the folder format. Its exercises are drafts',
    method: 'post',
    path: '/api/studio/imports',
    access: 'instructor',
    query: z.object({ slug: slugSchema }),
    upload: 'application/zip',
    maxBodyBytes: ZIP_LIMITS.bytes,
    statuses: [201],
    response: titledSchema,
  },
  pushCourse: {
    summary:
      'Bring a course, made if need be, in step with its folder. Exercises become drafts. A conflict stores nothing',
    method: 'post',
    path: '/api/studio/pushes',
    access: 'instructor',
    query: z.object({ slug: slugSchema }),
    body: pushSchema,
    maxBodyBytes: ZIP_LIMITS.inflatedBytes,
    maxKeys: ZIP_LIMITS.files,
    response: z.object({ parts: z.array(pushedPartSchema) }),
  },
  exportCourse: {
    summary: 'Download a course as a zip of the folder format',
    method: 'get',
    path: '/api/studio/courses/:course/zip',
    access: 'instructor',
    params: courseParams,
    download: 'application/zip',
    response: z.instanceof(Uint8Array),
  },
  reviewExport: {
    summary:
      'List the published exercises that fail their check with the solutions that they now use',
    method: 'post',
    path: '/api/studio/courses/:course/zip/reviews',
    access: 'instructor',
    params: courseParams,
    response: z.object({ failing: z.array(titledSchema) }),
  },
  getOutline: {
    summary: 'Read the title, chapters and exercises of a course, drafts included',
    method: 'get',
    path: '/api/studio/courses/:course/outline',
    access: 'instructor',
    params: courseParams,
    response: outlineSchema,
  },
  saveOutline: {
    summary: 'Rename a course, add, edit or remove its chapters, and reorder it',
    method: 'put',
    path: '/api/studio/courses/:course/outline',
    access: 'instructor',
    params: courseParams,
    body: outlineChangeSchema,
    response: outlineSchema,
  },
} as const satisfies Record<string, Route>;

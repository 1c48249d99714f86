import { z } from 'zod';
import { difficultySchema } from '../../grader/schemas/manifest.ts';
import { textSchema } from '../../grader/schemas/text.ts';
import type { Route } from './route.ts';

/** Markdown by language. `localise` picks the reader's. */
export const markdownSchema = z.record(z.string(), z.string());

/** Enough to link to a course, a chapter or an exercise. */
export const titledSchema = z.object({ slug: z.string(), title: textSchema });
export type Titled = z.infer<typeof titledSchema>;

export const exerciseSummarySchema = titledSchema.extend({
  difficulty: difficultySchema,
  tags: z.array(z.string()),
  xp: z.int(),
  /** By the caller. False for a visitor. */
  solved: z.boolean(),
});
export type ExerciseSummary = z.infer<typeof exerciseSummarySchema>;

const courseSummarySchema = titledSchema.extend({
  summary: textSchema.nullable(),
  exerciseCount: z.int(),
  /** How many of its exercises the caller has solved. */
  solvedCount: z.int(),
  /** What all its exercises are worth. */
  xp: z.int(),
});
export type CourseSummary = z.infer<typeof courseSummarySchema>;

const chapterSchema = titledSchema.extend({
  lesson: markdownSchema.nullable(),
  exercises: z.array(exerciseSummarySchema),
});
export type Chapter = z.infer<typeof chapterSchema>;

const courseSchema = courseSummarySchema.extend({ chapters: z.array(chapterSchema) });
export type Course = z.infer<typeof courseSchema>;

export const courseParams = z.object({ course: z.string() });

export const courseRoutes = {
  listCourses: {
    summary: 'List the courses',
    method: 'get',
    path: '/api/courses',
    access: 'visitor',
    response: z.object({ courses: z.array(courseSummarySchema) }),
  },
  getCourse: {
    summary: 'Read a course, with its chapters and their exercises',
    method: 'get',
    path: '/api/courses/:course',
    access: 'visitor',
    params: courseParams,
    response: courseSchema,
  },
} as const satisfies Record<string, Route>;

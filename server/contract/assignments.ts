import { z } from 'zod';
import { titledSchema } from './courses.ts';

const rulesSchema = z.object({
  /** Taken off for each day begun after the deadline. With null, late work scores nothing. */
  latePenaltyPercent: z.number().min(0).max(100).nullable(),
  /** For each exercise. */
  attemptLimit: z.int().min(1).max(1000).nullable(),
  scoring: z.enum(['all-or-nothing', 'weighted']),
  solutionsReleased: z.boolean(),
});

const assignedExerciseSchema = titledSchema.extend({
  /** Names this exercise in this assignment: a column of the gradebook. */
  id: z.int(),
  course: z.string(),
  points: z.number(),
  /** The pinned version. */
  version: z.string(),
  /** Whether the exercise has changed since it was pinned. */
  outdated: z.boolean(),
  /** Whether its course is. The solutions of a public course can't be kept from a learner. */
  private: z.boolean(),
});
export type AssignedExercise = z.infer<typeof assignedExerciseSchema>;

export const assignmentSchema = rulesSchema.extend({
  id: z.int(),
  title: z.string(),
  opensAt: z.iso.datetime(),
  deadline: z.iso.datetime(),
  /** What all its exercises are worth. */
  points: z.number(),
  exercises: z.array(assignedExerciseSchema),
});
export type Assignment = z.infer<typeof assignmentSchema>;

/** Where one learner stands on one exercise of an assignment. */
export const markSchema = z.object({
  /** In points, after any penalty or override. Null with neither a graded attempt nor an override. */
  score: z.number().nullable(),
  /** Whether an attempt that counts passed every test. */
  passed: z.boolean(),
  /** Whether the score comes from work received after the learner's deadline. */
  late: z.boolean(),
  overridden: z.boolean(),
  attemptsSpent: z.int(),
});
export type Mark = z.infer<typeof markSchema>;

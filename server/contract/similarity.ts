import { z } from 'zod';
import { filesSchema } from '../../grader/schemas/bundle.ts';
import { matchSchema } from '../../grader/schemas/match.ts';
import { textSchema } from '../../grader/schemas/text.ts';
import { classParams, idParam } from './classes.ts';
import type { Route } from './route.ts';

export type { Passage } from '../../grader/schemas/match.ts';

/** Stands for the reference solution where a submission's id would be. */
export const REFERENCE = 'reference';

const comparedAnswerSchema = z.object({
  /** A submission's, or `reference`. */
  id: z.string(),
  from: z.enum(['class', 'earlier-class', 'reference']),
  /** Null for the reference, and for an earlier class that the caller is not on the staff of. */
  learner: z.object({ name: z.string(), className: z.string() }).nullable(),
  receivedAt: z.iso.datetime().nullable(),
});
export type ComparedAnswer = z.infer<typeof comparedAnswerSchema>;

const similarPairSchema = z.object({
  a: comparedAnswerSchema,
  b: comparedAnswerSchema,
  /** From 0 to 1: how much of their own code the two share. */
  score: z.number(),
});
export type SimilarPair = z.infer<typeof similarPairSchema>;

const comparisonSchema = z.object({
  comparedAt: z.iso.datetime(),
  answerCount: z.int(),
  /** Answers of earlier classes. */
  earlierCount: z.int(),
  /** Answers with too little code of their own to be judged. */
  shortCount: z.int(),
  /** Whether that is most of them. */
  isTooShort: z.boolean(),
  /** The learners whose answer could not be parsed. */
  unparsed: z.array(z.string()),
  /** How many learners' answers it would now take from another attempt, or for the first time. */
  changedCount: z.int(),
  /** Three answers or more, each much like another of them. Largest first. */
  groups: z.array(z.array(comparedAnswerSchema)),
  /** Each answer's closest few, highest first. */
  pairs: z.array(similarPairSchema),
});
export type Comparison = z.infer<typeof comparisonSchema>;

const similaritySchema = z.object({
  exercises: z.array(
    z.object({
      id: z.int(),
      title: textSchema,
      /** `retrying` once it has failed. The last comparison stays until a new one is done. */
      job: z.enum(['running', 'retrying']).nullable(),
      comparison: comparisonSchema.nullable(),
    }),
  ),
});
export type Similarity = z.infer<typeof similaritySchema>;

const openedPairSchema = similarPairSchema.extend({
  assignment: z.object({ id: z.int(), title: z.string() }),
  title: textSchema,
  /** `b` is null where the caller may not read it: another class's work, or an unreleased reference. */
  files: z.object({ a: filesSchema, b: filesSchema.nullable() }),
  matches: z.array(matchSchema),
});
export type OpenedPair = z.infer<typeof openedPairSchema>;

const pairParams = classParams.extend({ a: z.string(), b: z.string() });
export type PairParams = z.infer<typeof pairParams>;

const ofAssignment = {
  access: 'learner',
  params: classParams.extend({ assignment: idParam }),
} as const;

export const similarityRoutes = {
  startComparison: {
    ...ofAssignment,
    summary: 'Start to compare the counted attempts of an assignment. For staff',
    method: 'post',
    path: '/api/classes/:class/assignments/:assignment/similarity',
    statuses: [202],
    response: z.object({}),
  },
  getSimilarity: {
    ...ofAssignment,
    summary: 'Read the groups and pairs of similar answers in an assignment. For staff',
    method: 'get',
    path: '/api/classes/:class/assignments/:assignment/similarity',
    response: similaritySchema,
  },
  getSimilarPair: {
    summary: 'Read two similar answers, with the lines that match. For staff',
    method: 'get',
    path: '/api/classes/:class/similarity/:a/:b',
    access: 'learner',
    params: pairParams,
    response: openedPairSchema,
  },
  exportAttempts: {
    ...ofAssignment,
    summary: 'Download the counted attempts as a zip, with a folder for each learner. For staff',
    method: 'get',
    path: '/api/classes/:class/assignments/:assignment/zip',
    download: 'application/zip',
    response: z.instanceof(Uint8Array),
  },
} as const satisfies Record<string, Route>;

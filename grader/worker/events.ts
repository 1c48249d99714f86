// What a worker reports. Only the pool parses it: a worker that loaded zod would be slower to start.
import { z } from 'zod';
import { testResultSchema, verdictSchema } from '../schemas/verdict.ts';

const placeSchema = z.object({ path: z.string(), line: z.int() });
export type Line = z.infer<typeof placeSchema>;

const listedTestSchema = z.object({
  name: z.string(),
  skipped: z.boolean(),
  line: z.int(),
  source: z.string().optional(),
});
export type ListedTest = z.infer<typeof listedTestSchema>;

const stepSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('prepare') }),
  /** `atMemoryMb` is what the process holds before it touches the submission. */
  z.object({ kind: z.literal('compile'), atMemoryMb: z.number() }),
  z.object({ kind: z.literal('load'), file: z.string() }),
  z.object({ kind: z.literal('test'), file: z.string(), name: z.string() }),
]);
export type Step = z.infer<typeof stepSchema>;

export const eventsSchema = z.array(
  z.discriminatedUnion('type', [
    /** `atCpuMs` is the CPU time that the process has used so far. */
    z.object({ type: z.literal('step'), step: stepSchema, atCpuMs: z.number() }),
    z.object({ type: z.literal('output'), text: z.string() }),
    /** The step has printed too much, and most of it from this line. */
    z.object({ type: z.literal('flood'), place: placeSchema.optional() }),
    /** In a second run: where the code is busy, or else the last promise that nothing awaits. */
    z.object({
      type: z.literal('reached'),
      place: placeSchema.optional(),
      /** The number of a loop that has just turned. */
      loop: z.int().optional(),
      isEndless: z.boolean().optional(),
    }),
    z.object({ type: z.literal('listed'), tests: z.array(listedTestSchema) }),
    z.object({
      type: z.literal('tested'),
      result: testResultSchema.omit({ name: true, hidden: true, trace: true }),
      trace: z.string().optional(),
      /** A name that the test needs, and that the answer does not export. */
      missingExport: z.string().optional(),
    }),
    /** Something wrong outside any test. */
    z.object({
      type: z.literal('fault'),
      ...verdictSchema.pick({ status: true, diagnostics: true }).shape,
    }),
    /** Each of these two ends the job. */
    z.object({ type: z.literal('out-of-memory') }),
    z.object({ type: z.literal('done'), atCpuMs: z.number() }),
  ]),
);
export type WorkerEvent = z.infer<typeof eventsSchema>[number];

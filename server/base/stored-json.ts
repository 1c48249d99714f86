// One decoder for each kind of JSON that the database holds. Rows are never rewritten, so this is
// where an older one is brought up to date: a key added to a schema since then gets its default.
// So add only keys that are optional or have a default, and never make a rule of these schemas stricter.
import { z } from 'zod';
import { bundleSchema, filesSchema } from '../../grader/schemas/bundle.ts';
import { manifestSchema } from '../../grader/schemas/manifest.ts';
import { matchSchema } from '../../grader/schemas/match.ts';
import { parseOften } from '../../grader/schemas/parse-often.ts';
import { textSchema } from '../../grader/schemas/text.ts';
import { diagnosticSchema, type Verdict, verdictSchema } from '../../grader/schemas/verdict.ts';
import { rubricSchema, signedOverrideSchema } from '../contract/index.ts';

const strings = z.record(z.string(), z.string());

export const decodeBundle = decoder(bundleSchema);
export const decodeManifest = decoder(manifestSchema);
export const decodeVerdict = (json: string): Verdict => parseOften(verdictSchema, JSON.parse(json));
export const decodeDiagnostic = decoder(diagnosticSchema);
export const decodeFiles = decoder(filesSchema);
export const decodeText = decoder(textSchema);
/** Markdown by language. */
export const decodeLesson = decoder(strings);
export const decodeIdentifiers = decoder(strings);
export const decodeMailFacts = decoder(strings);
export const decodeIds = decoder(z.array(z.int()));
export const decodeStrings = decoder(z.array(z.string()));
export const decodeLanguages = decoder(z.array(z.string()));
export const decodeTestNames = decoder(z.array(z.string()));
export const decodeOverrides = decoder(z.array(signedOverrideSchema));
export const decodeMatches = decoder(z.array(matchSchema));
export const decodeRubric = decoder(rubricSchema);
export const decodeItemIds = decoder(z.array(z.string()));
export const decodeSeen = decoder(z.record(z.string(), z.int()));
export const decodeAuditDetails = decoder(z.record(z.string(), z.unknown()));

function decoder<T>(schema: z.ZodType<T>): (json: string) => T {
  return (json) => schema.parse(JSON.parse(json));
}

import { hash } from 'node:crypto';
import { z } from 'zod';
import { asName } from '../../base/one-line.ts';
import { type ClassRole, emailSchema } from '../../contract/index.ts';

/** Someone as a launch or a roster describes them. */
export interface Person {
  subject: string;
  name: string;
  /** Whether the platform gave the name. */
  isNamed: boolean;
  email: string | null;
  role: ClassRole | null;
}

/** Some platforms send a number where the specification has a string. */
export const idSchema = z.union([z.string().min(1).max(255), z.int().transform(String)]);
/** A platform may keep any of these back, and one that makes no sense is as good as missing. */
export const optionalText = z.string().catch('');
export const detailsSchema = z.object({
  name: optionalText,
  given_name: optionalText,
  family_name: optionalText,
  email: emailSchema.nullable().catch(null),
});

export function personOf(
  subject: string,
  roles: string[],
  { name, given_name, family_name, email }: z.infer<typeof detailsSchema>,
): Person {
  const given = asName(name) || asName(`${given_name} ${family_name}`);
  const standIn = `LMS ${hash('sha256', subject).slice(0, 6)}`;
  return { subject, name: given || standIn, isNamed: given !== '', email, role: roleAmong(roles) };
}

/** Only roles in the course count: a lecturer of the school may well be a learner here. */
export function roleAmong(roles: string[]): ClassRole | null {
  const names = roles.map((role) =>
    role.trim().replace(/^http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/]/, ''),
  );
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  // An assistant has the role Instructor too.
  if (has(/^(Instructor#)?(TeachingAssistant\w*|Grader)$/)) return 'assistant';
  if (has(/^(Instructor|Administrator)(#|$)/)) return 'owner';
  return has(/^Learner(#|$)/) ? 'learner' : null;
}

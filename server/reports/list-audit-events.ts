import { z } from 'zod';
import type { Database } from '../../db/open-database.ts';
import { decodeAuditDetails, decodeManifest, decodeText } from '../base/stored-json.ts';
import type { AuditEvent, Page } from '../contract/index.ts';

const MEMBERS_NAMED = 5;

const references = z
  .object({
    user: z.string().nullable(),
    class: z.int(),
    member: z.int(),
    members: z.array(z.int()),
    assignment: z.int(),
    course: z.string(),
    exercise: z.string(),
  })
  .partial()
  .catch({});

export async function listAuditEvents(
  db: Database,
  { limit, offset }: Page,
): Promise<{ events: AuditEvent[]; total: number }> {
  const all = db.selectFrom('auditEvents');
  const { total } = await all
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await all.selectAll().orderBy('id', 'desc').limit(limit).offset(offset).execute();
  const events: AuditEvent[] = [];
  for (const row of rows) {
    const details = decodeAuditDetails(row.details);
    const names = await findNames(db, row.actor, references.parse(details));
    events.push({ ...row, details, names });
  }
  return { events, total };
}

/** Names are not stored with the event, so that one which is erased is gone from here too. */
async function findNames(
  db: Database,
  actor: string | null,
  to: z.infer<typeof references>,
): Promise<AuditEvent['names']> {
  const members = (to.member ? [to.member] : (to.members ?? [])).slice(0, MEMBERS_NAMED);
  const [course = '', slug = ''] = [to.course ?? [], to.exercise?.split('/') ?? []].flat();
  const users = db.selectFrom('users').select('name');
  const courses = db.selectFrom('courses').where('courses.slug', '=', course);
  const classes = db.selectFrom('classes').select('name');
  const assignments = db.selectFrom('assignments').select('title');
  const found = await db
    .selectNoFrom([
      users.where('email', '=', actor ?? '').as('actor'),
      users.where('email', '=', to.user ?? '').as('user'),
      classes.where('id', '=', to.class ?? 0).as('class'),
      assignments.where('id', '=', to.assignment ?? 0).as('assignment'),
      courses.select('title').as('course'),
      courses
        .innerJoin('exercises', 'exercises.courseId', 'courses.id')
        .innerJoin('versions', 'versions.id', 'exercises.versionId')
        .select('manifest')
        .where('exercises.slug', '=', slug)
        .as('manifest'),
    ])
    .executeTakeFirstOrThrow();
  const named = db.selectFrom('classMembers').select('name').where('id', 'in', members);
  return {
    actor: found.actor ?? undefined,
    user: found.user ?? undefined,
    class: found.class ?? undefined,
    members: (await named.execute()).map(({ name }) => name),
    assignment: found.assignment ?? undefined,
    course: found.course ? decodeText(found.course) : undefined,
    exercise: found.manifest ? decodeManifest(found.manifest).title : undefined,
  };
}

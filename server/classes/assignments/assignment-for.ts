// Which assignment, if any, gives a user an exercise. Every autosave asks, so this reads no marks.
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import type { ExerciseAssignment } from '../../contract/index.ts';
import { visibleClasses } from '../access.ts';
import { isRunning, type Restrictions, restrictionsOf } from '../exams/restrictions.ts';
import { assignmentsInClass, hasRulesInForce, type OwnAssignment } from './own-assignments.ts';

export type FoundAssignment = OwnAssignment &
  Omit<
    ExerciseAssignment,
    'points' | 'rubricPoints' | 'score' | 'attemptsLeft' | 'showsAnswers' | 'showsLesson'
  >;

interface Wanted {
  assignmentId?: number | null;
  /** Whether only an assignment can give the actor this exercise. */
  standalone: boolean;
}

/**
 * For a learner: the assignment named, or else the next due, or else one that takes late work, or
 * else the last to have closed. Staff preview one only if they name it or have no other way to the exercise.
 */
export async function assignmentFor(
  db: Database,
  actor: Actor,
  exerciseId: number,
  wanted: Wanted,
): Promise<{ assignment?: FoundAssignment; restrictions: Restrictions }> {
  const all = await listCandidates(db, actor, exerciseId, wanted);
  const offered = all.filter(({ archived, preview }) => preview || !archived);
  const named = offered.filter(({ id }) => !wanted.assignmentId || id === wanted.assignmentId);
  const own = named.filter(({ preview, awaitsStart }) => !preview && !awaitsStart);
  const running = own.find(({ state }) => state === 'open') ?? own.find(isRunning);
  if (!running && offered.some((one) => !one.preview && one.awaitsStart && isRunning(one)))
    throw new Refusal('not-started');
  const found =
    running ??
    own.findLast(({ state }) => state === 'closed') ??
    named.findLast(({ preview }) => preview);
  const assignments = (found ? [found, ...all] : all).filter(({ preview }) => !preview);
  return { assignment: found, restrictions: restrictionsOf(assignments, actor.askedAt) };
}

/** For work that stays the actor's own whether or not they can still find its exercise. */
export async function restrictionsOn(
  db: Database,
  actor: Actor,
  exerciseId: number,
): Promise<Restrictions> {
  const assignments = await listCandidates(db, actor, exerciseId, { standalone: false });
  return restrictionsOf(assignments, actor.askedAt);
}

/** Whether an assignment still exists and has this exercise, whoever can see it. */
export async function isAssigned(
  db: Database,
  key: { assignmentId: number; exerciseId: number },
): Promise<boolean> {
  const rows = db.selectFrom('assignedExercises').where(({ and }) => and(key));
  return (await rows.select('id').executeTakeFirst()) !== undefined;
}

/** By the actor's own deadlines. */
async function listCandidates(
  db: Database,
  actor: Actor,
  exerciseId: number,
  { assignmentId, standalone }: Wanted,
): Promise<FoundAssignment[]> {
  const classes = (await visibleClasses(db, actor)).filter(
    ({ role }) => role === 'learner' || standalone || assignmentId,
  );
  const candidates: FoundAssignment[] = [];
  for (const { id: classId, name, timeZone, role, ...visible } of classes) {
    const memberId = role === 'learner' ? visible.memberId : null;
    const wanted = { classId, exerciseId, memberId };
    for (const one of await assignmentsInClass(db, wanted, actor.askedAt)) {
      if (memberId && !hasRulesInForce(one)) continue;
      const schoolClass = { id: classId, name, timeZone };
      candidates.push({ ...one, standalone, class: schoolClass, preview: !memberId });
    }
  }
  return candidates.sort((a, b) => a.deadline.localeCompare(b.deadline) || a.id - b.id);
}

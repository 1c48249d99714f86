import type { Actor } from '../accounts/actor.ts';
import type { ExerciseParams, Feedback, SentCode } from '../contract/index.ts';
import { findExercise } from '../exercises/find-exercise.ts';
import { chooseVersion, readBundle } from '../exercises/versions.ts';
import type { Services } from '../services.ts';
import { feedbackOn } from './feedback.ts';
import { logFault } from './log-fault.ts';

export async function runSolution(
  services: Services,
  actor: Actor,
  params: ExerciseParams,
  { code, version, assignment }: SentCode,
): Promise<Feedback> {
  const { db, grader, runs, log } = services;
  const exercise = await findExercise(db, actor, params, assignment);
  const bundle = await readBundle(db, await chooseVersion(services, exercise, version));
  const verdict = await runs.grade({ bundle, code, scope: 'visible', owner: actor.id });
  logFault(log, bundle, verdict);
  return feedbackOn(grader, bundle, verdict);
}

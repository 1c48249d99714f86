import type { Logger } from 'pino';
import type { Grader } from '../../../grader/grader.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { ExerciseParams, Feedback, SentCode } from '../../contract/index.ts';
import { seedFor } from '../answers.ts';
import { chooseVersion } from '../exercises/choose-version.ts';
import { findExercise, type FoundExercise } from '../exercises/find-exercise.ts';
import { feedbackOn } from './feedback.ts';
import { logFault } from './log-fault.ts';
import type { RunQueue } from './run-queue.ts';

export type RunServices = Store & { grader: Grader; runs: RunQueue; log: Logger };

export async function runSolution(
  services: RunServices,
  actor: Actor,
  params: ExerciseParams,
  sent: SentCode,
): Promise<Feedback> {
  const exercise = await findExercise(services.db, actor, params, sent.assignment);
  return runAgainst(services, exercise, sent, { owner: actor.id }, actor);
}

export async function runAgainst(
  services: RunServices,
  exercise: FoundExercise,
  { code, files, version }: SentCode,
  turn: { owner: string; background?: boolean },
  learner?: Actor,
): Promise<Feedback> {
  const { db, grader, runs, log } = services;
  const bundle = await readBundle(db, await chooseVersion(services, exercise, version));
  const isSeeded = learner && bundle.manifest.seed === 'learner';
  const seed = isSeeded ? seedFor(learner.id, exercise.id) : undefined;
  const request = { bundle, code, files, seed, scope: 'visible', ...turn } as const;
  const verdict = await runs.grade(request);
  logFault(log, bundle, verdict);
  return feedbackOn(grader, request, verdict, { advice: !exercise.restrictions.withheldBy });
}

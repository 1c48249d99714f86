import type { Database } from '../../../db/open-database.ts';
import type { Grader, GradeRequest } from '../../../grader/grader.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { UNRESTRICTED } from '../../classes/exams/restrictions.ts';
import type { AgentRun, Exercise, ExerciseParams, Feedback } from '../../contract/index.ts';
import { seedFor } from '../../work/answers.ts';
import { describeExercise } from '../../work/exercises/read-exercise.ts';
import { feedbackOn } from '../../work/submissions/feedback.ts';
import type { RunQueue } from '../../work/submissions/run-queue.ts';
import { askInBundle, type Question } from '../../work/try-it/ask-agent.ts';
import type { AgentServices } from '../../work/try-it/run-agent.ts';
import { checkFailed } from './check-draft.ts';
import { type Editable, findEditable } from './find-editable.ts';
import { buildDraft } from './read-draft.ts';

export async function previewExercise(
  services: Store & { grader: Grader },
  actor: Actor,
  params: ExerciseParams,
): Promise<Exercise> {
  const { db } = services;
  const exercise = await findEditable(db, actor, params);
  const bundle = await loadedDraft(db, exercise);
  const chapter = await db
    .selectFrom('chapters')
    .select(['slug', 'title'])
    .where('id', '=', exercise.chapterId)
    .executeTakeFirstOrThrow();
  const found = { ...exercise, chapter, restrictions: UNRESTRICTED };
  return {
    ...(await describeExercise(services, actor, found, bundle)),
    hints: { opened: bundle.manifest.hints, left: 0 },
    solved: false,
    previous: null,
    next: null,
  };
}

export async function runPreview(
  { db, grader, runs }: Store & { grader: Grader; runs: RunQueue },
  actor: Actor,
  params: ExerciseParams,
  sent: Pick<GradeRequest, 'code' | 'files' | 'scope'>,
): Promise<Feedback> {
  const exercise = await findEditable(db, actor, params);
  const bundle = await loadedDraft(db, exercise);
  const request = { ...sent, bundle, seed: seedFor(actor.id, exercise.id), owner: actor.id };
  return feedbackOn(grader, request, await runs.grade(request));
}

export async function askPreview(
  services: AgentServices,
  actor: Actor,
  params: ExerciseParams,
  asking: Question,
): Promise<AgentRun> {
  const bundle = await loadedDraft(services.db, await findEditable(services.db, actor, params));
  return askInBundle(services, actor, bundle, asking);
}

async function loadedDraft(db: Database, exercise: Editable): Promise<Bundle> {
  const { bundle, problems } = await buildDraft(db, exercise);
  if (!bundle) throw checkFailed(problems);
  return bundle;
}

import type { Bundle } from '../../grader/schemas/bundle.ts';
import type { Actor } from '../accounts/actor.ts';
import { type AgentRun, type Asking, type ExerciseParams, localise } from '../contract/index.ts';
import { findExercise } from '../exercises/find-exercise.ts';
import { chooseVersion, readBundle } from '../exercises/versions.ts';
import { notFound } from '../refusal.ts';
import type { Services } from '../services.ts';
import { askLive } from './ask-live.ts';
import { runAgent } from './run-agent.ts';

export async function askAgent(
  services: Services,
  actor: Actor,
  params: ExerciseParams,
  { version, ...asking }: Asking,
): Promise<AgentRun> {
  const exercise = await findExercise(services.db, actor, params);
  const bundle = await readBundle(services.db, await chooseVersion(services, exercise, version));
  return askInBundle(services, actor, bundle, asking);
}

export async function askInBundle(
  services: Services,
  actor: Actor,
  bundle: Bundle,
  { code, question, language }: Omit<Asking, 'version'>,
): Promise<AgentRun> {
  const { tryIt } = bundle.manifest;
  if (!tryIt) throw notFound('Try it box')();

  const agent = { bundle, code, owner: actor.id };
  if (typeof question === 'string') return askLive(services, agent, question);

  const text = tryIt.questions[question];
  if (!text) throw notFound('scripted question')();
  const turn = { question: localise(text, language), script: question };
  return (await runAgent(services, agent, turn)).run;
}

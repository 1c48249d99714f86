import { jsonBytes } from '../../../grader/schemas/trace-format.ts';
import { Refusal } from '../../base/refusal.ts';
import { type AgentRun, faultOf, type Stop } from '../../contract/index.ts';
import { noteReply, releaseQuestion, reserveQuestion, spendQuestion } from './daily-cap.ts';
import type { LiveModel } from './live-model.ts';
import { plainReply, type Reply, withWholeReplies } from './replies.ts';
import { type Agent, type AgentServices, runAgent } from './run-agent.ts';
import { SOUND_REQUEST } from './test-model.ts';

const MAX_REQUEST_BYTES = 64_000;
const MAX_TOOLS = 64;
const PROBE_TOKENS = 16;
const BYTES_A_TOKEN = 4;

/** A question counts against the day's cap once the model has replied, unless others then fail. */
export async function askLive(
  services: AgentServices,
  agent: Agent,
  question: string,
  signal: AbortSignal,
): Promise<AgentRun> {
  const { liveModel } = services;
  if (!liveModel) throw new Refusal('no-live-model');
  const id = await reserveQuestion(services, agent.owner, liveModel.caps.dailyQuestions);
  try {
    const { run, tokens } = await converse(services, liveModel, agent, { id, question }, signal);
    if (tokens > 0 && !isOthersFault(run)) await spendQuestion(services, id, tokens);
    return run;
  } finally {
    await releaseQuestion(services, id);
  }
}

/** Each job ends at a request to the model, and the next replays the replies: no worker waits. */
async function converse(
  services: AgentServices,
  model: LiveModel,
  agent: Agent,
  { id, question }: { id: number; question: string },
  signal: AbortSignal,
): Promise<{ run: AgentRun; tokens: number }> {
  const { caps } = model;
  const replies: Reply[] = [];
  let tokens = 0;
  for (;;) {
    const turn = { question, replies: replies.map(plainReply) };
    const { run, pending } = await runAgent(services, agent, turn);
    const end = (stopped?: Stop, refusal?: string): { run: AgentRun; tokens: number } => ({
      run: { ...run, stopped, refusal },
      tokens,
    });
    if (!pending) return end();
    if (replies.length >= caps.maxSteps) return end('step-limit');
    if (jsonBytes(pending) > MAX_REQUEST_BYTES || (pending.tools?.length ?? 0) > MAX_TOOLS) {
      return end('request-too-large');
    }
    const request = withWholeReplies(pending, replies);
    const room = caps.maxTokens - tokens - estimateTokens(request);
    if (room <= 0) return end('token-limit');

    const completion = await model.complete(request, Math.min(room, caps.maxReplyTokens), signal);
    const { stopped, reply } = completion;
    if (reply && replies.length === 0) await noteReply(services, id);
    if (reply) tokens += completion.tokens || estimateTokens([request, reply]);
    // A cancelled call is not the provider's fault, so the replies before it still count.
    if (signal.aborted) return end();
    if (stopped === 'request-rejected' && replies.length === 0) {
      return end(await blameForRejection(services, model, signal));
    }
    if (stopped) return end(stopped, reply?.refusal ?? undefined);
    replies.push(completion.reply);
  }
}

/** Providers answer 400 to a bad key, model or field too. A request of our own tells which it was. */
async function blameForRejection(
  { log }: AgentServices,
  { complete }: LiveModel,
  signal: AbortSignal,
): Promise<Stop> {
  const probe = await complete(SOUND_REQUEST, PROBE_TOKENS, signal);
  if (probe.stopped !== 'request-rejected') return 'request-rejected';
  log.warn({ status: probe.status, cause: probe.words }, 'The live model rejects a sound request');
  return 'provider-misconfigured';
}

/** A rejected request is the learner's: their code wrote it, and could do so for a refund. */
function isOthersFault(run: AgentRun): boolean {
  const fault = faultOf(run);
  return fault === 'exercise' || fault === 'platform' || !!run.stopped?.startsWith('provider-');
}

function estimateTokens(value: unknown): number {
  return Math.ceil(jsonBytes(value) / BYTES_A_TOKEN);
}

import { kitText } from '../grader/schemas/kit-messages.en.ts';
import { type ChatChoice, type ChatRequest, type Model, ProviderError, snapshot } from './chat.ts';
import { readRequest } from './read-request.ts';
import { describeError, Recording, recordings, recordingOf } from './recording.ts';
import { asReply, type Reply, type Script, type Seen } from './script.ts';
import { toChunks } from './to-chunks.ts';

/** Ends an agent that has no limit of its own, which would otherwise hang plain Vitest. */
const MAX_REQUESTS = 200;

/** A model that follows `script`. Call it inside a test, which then shows the run as its trace. */
export function scriptedModel(script: Script): Model {
  let position = 0;
  return createModel(async (request) => {
    const turn = typeof script === 'function' ? script : script[position];
    if (turn === undefined) throw new Error(kitText('script-over'));
    const reply = asReply(typeof turn === 'function' ? turn(see(request)) : turn);
    if (!reply.repeat) position++;
    return reply;
  });
}

/** The requests that the model accepted, each as it was when sent. */
export function requestsTo(model: Model): ChatRequest[] {
  return snapshot(recordingOf(model).requests);
}

/** Learner code holds the result, so all state stays in this closure and in `recordings`. */
export function createModel(decide: (request: ChatRequest) => Promise<Reply>): Model {
  const recording = new Recording();
  let callCount = 0;

  async function respond(sent: ChatRequest): Promise<{ choice: ChatChoice; cut?: boolean }> {
    try {
      if (recording.requests.length >= MAX_REQUESTS) {
        throw new Error(kitText('agent-endless', { limit: MAX_REQUESTS }));
      }
      const request = readRequest(sent);
      recording.addRequest(request);
      const { error, cut, ...reply } = await decide(request);
      if (error) throw new ProviderError(error.status, error.message, error.headers);
      const choice = toChoice(reply, () => `call_${++callCount}`);
      if (cut) recording.add({ type: 'error', text: kitText('reply-cut') });
      else recording.addReply(snapshot(choice.message));
      return { choice, cut };
    } catch (thrown) {
      recording.add({ type: 'error', text: describeError(thrown) });
      throw thrown;
    }
  }

  const model: Model = async (request) => {
    const { choice, cut } = await respond(request);
    if (cut) throw new Error(kitText('reply-cut'));
    return choice;
  };
  model.stream = async function* (request) {
    const { choice, cut } = await respond(request);
    const chunks = toChunks(choice);
    yield* cut ? chunks.slice(0, Math.ceil(chunks.length / 2)) : chunks;
  };
  recordings.set(model, recording);
  return model;
}

function see({ messages, tools = [] }: ChatRequest): Seen {
  const asked = messages.findLastIndex(({ role }) => role === 'user');
  const results = messages.slice(asked + 1).filter((message) => message.role === 'tool');
  return {
    messages,
    tools,
    question: messages[asked]?.content ?? '',
    results: results.map(({ content }) => content),
  };
}

function toChoice({ text, calls, finishReason }: Reply, nextId: () => string): ChatChoice {
  const toolCalls = calls?.map(({ id = nextId(), name, arguments: args }) => ({
    id,
    type: 'function' as const,
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args ?? {}) },
  }));
  return {
    message: {
      role: 'assistant',
      content: text ?? (calls?.length ? null : ''),
      ...(toolCalls && { tool_calls: toolCalls }),
    },
    finish_reason: finishReason ?? (calls?.length ? 'tool_calls' : 'stop'),
  };
}

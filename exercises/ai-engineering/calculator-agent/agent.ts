import { type Message, type Model, watchTools } from 'toolsmith-platform/testing';
import { toSpec } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';
import { tools } from './solution.ts';

const MAX_TURNS = 10;

/** The agent loop, over the learner's tools. */
export async function ask(model: Model, question: string): Promise<string> {
  const watched = watchTools(model, tools);
  const messages: Message[] = [{ role: 'user', content: question }];

  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const { message } = await model({ messages, tools: tools.map(toSpec) });
    messages.push(message);
    if (!message.tool_calls?.length) return message.content ?? '';

    for (const { id, function: call } of message.tool_calls) {
      const outcome = await executeTool(
        { tool: call.name, arguments: JSON.parse(call.arguments) },
        watched,
      );
      const content = 'error' in outcome ? `Error: ${outcome.error}` : String(outcome.result);
      messages.push({ role: 'tool', tool_call_id: id, content });
    }
  }
  throw new Error(`No answer after ${MAX_TURNS} turns`);
}

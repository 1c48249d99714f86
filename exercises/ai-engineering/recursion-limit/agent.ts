import { AIMessage, type BaseMessage, createAgent, tool } from 'langchain';
import type { Model } from 'toolsmith-platform/testing';
import { chatModel, watchGraph } from 'toolsmith-platform/testing/langchain';
import { z } from 'zod';
import { askWithin } from './solution.ts';

const checkExport = tool(() => 'pending', {
  name: 'check_export',
  description: 'Says whether the export is ready.',
  schema: z.object({}),
});

/** Calls the learner's `askWithin` on a traced agent, and writes each message as a line. */
export async function ask(
  model: Model,
  question: string,
  limit: number,
): Promise<{ status: string; messages: string[] }> {
  const agent = watchGraph(createAgent({ model: chatModel(model), tools: [checkExport] }), model);
  const { status, messages } = await askWithin(agent, question, limit);
  return { status, messages: messages.map(toLine) };
}

function toLine(message: BaseMessage): string {
  const calls = AIMessage.isInstance(message) ? (message.tool_calls ?? []) : [];
  return `${message.type}: ${message.text}${calls.map(({ name }) => `${name}()`).join(' ')}`;
}

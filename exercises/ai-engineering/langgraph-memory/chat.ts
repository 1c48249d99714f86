import type { ReactAgent, StructuredTool } from 'langchain';
import type { Model } from 'toolsmith-platform/testing';
import { chatModel, watchGraph } from 'toolsmith-platform/testing/langchain';
import { createChat } from './solution.ts';

/** The learner's agent on `model`, with its graph and runs in the trace. */
export function chatOn(model: Model, tools: StructuredTool[] = []): ReactAgent {
  return watchGraph(createChat(chatModel(model), tools), model);
}

import type { Model } from 'toolsmith-platform/testing';
import { chatModel, watchGraph } from 'toolsmith-platform/testing/langchain';
import { ask, createCalculator } from './solution.ts';

/** Builds the learner's agent on `model`, and asks it a question with its graph in the trace. */
export async function askCalculator(model: Model, question: string): Promise<string> {
  return ask(watchGraph(createCalculator(chatModel(model)), model), question);
}

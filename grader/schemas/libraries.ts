import type { Library } from './manifest.ts';

const ZOD = ['zod', 'zod/v4'];

const LANGCHAIN = [
  'langchain',
  '@langchain/core/language_models/chat_models',
  '@langchain/core/messages',
  '@langchain/core/output_parsers',
  '@langchain/core/outputs',
  '@langchain/core/prompts',
  '@langchain/core/runnables',
  '@langchain/core/testing',
  '@langchain/core/tools',
  '@langchain/core/utils/function_calling',
  '@langchain/core/utils/json_schema',
  '@langchain/langgraph',
  '@langchain/langgraph/prebuilt',
  '@langchain/langgraph/zod',
];

/** What each entry of `libraries` lets learner code and tests import. */
export const LIBRARY_IMPORTS: Record<Library, string[]> = {
  zod: ZOD,
  langchain: [...LANGCHAIN, ...ZOD],
};

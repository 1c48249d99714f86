export { chatModel } from './langchain/chat-model.ts';
export { readGraph, watchGraph } from './langchain/watch-graph.ts';

import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import type { AIMessage, StructuredTool } from 'langchain';

type State = typeof MessagesAnnotation.State;

export interface Agent {
  invoke(input: typeof MessagesAnnotation.Update): Promise<State>;
}

export function buildAgent(model: BaseChatModel, tools: StructuredTool[]): Agent {
  const withTools = model.bindTools!(tools);

  return new StateGraph(MessagesAnnotation)
    .addNode('agent', async ({ messages }) => ({ messages: [await withTools.invoke(messages)] }))
    .addNode('tools', new ToolNode(tools))
    .addEdge(START, 'agent')
    .addConditionalEdges('agent', route, ['tools', END])
    .addEdge('tools', 'agent')
    .compile();
}

// LangGraph ships this function as `toolsCondition`.
function route({ messages }: State): 'tools' | typeof END {
  const reply = messages.at(-1) as AIMessage;
  return reply.tool_calls?.length ? 'tools' : END;
}

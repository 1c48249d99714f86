import { type Tool, type ToolSpec, toSpec } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';
import { formatToolResult, type ToolMessage } from '../format-tool-result/solution.ts';
import { parseToolCall, type WireCall } from '../parse-tool-call/solution.ts';

export interface AssistantMessage {
  role: 'assistant';
  content: string | null;
  tool_calls?: WireCall[];
}

export type Message = { role: 'system' | 'user'; content: string } | AssistantMessage | ToolMessage;

export type Model = (request: {
  messages: Message[];
  tools?: ToolSpec[];
}) => Promise<{ message: AssistantMessage; finish_reason: string }>;

export async function runAgent(model: Model, tools: Tool[], question: string): Promise<string> {
  const messages: Message[] = [{ role: 'user', content: question }];

  while (true) {
    const { message } = await model({ messages, tools: tools.map(toSpec) });
    // The calls themselves decide: neither the text nor finish_reason can be relied on.
    if (!message.tool_calls?.length) return message.content ?? '';

    messages.push(message);
    for (const call of message.tool_calls) messages.push(await answerCall(call, tools));
  }
}

async function answerCall(wireCall: WireCall, tools: Tool[]): Promise<ToolMessage> {
  const parsed = parseToolCall(wireCall);
  const outcome = 'error' in parsed ? parsed : await executeTool(parsed.call, tools);
  return formatToolResult(wireCall.id, outcome);
}

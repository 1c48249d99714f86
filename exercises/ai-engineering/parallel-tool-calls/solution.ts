import type { Tool } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';
import { formatToolResult, type ToolMessage } from '../format-tool-result/solution.ts';
import { parseToolCall, type WireCall } from '../parse-tool-call/solution.ts';

export async function runCalls(
  calls: WireCall[],
  tools: Tool[],
  limit: number,
): Promise<ToolMessage[]> {
  const messages: ToolMessage[] = [];
  // The workers share one iterator, so each call goes to whichever is free first.
  const queue = calls.entries();

  async function work(): Promise<void> {
    for (const [index, call] of queue) messages[index] = await answerCall(call, tools);
  }

  await Promise.all(Array.from({ length: limit }, work));
  return messages;
}

// A failure is a message like any other, so it can't make Promise.all give up on the rest.
async function answerCall(wireCall: WireCall, tools: Tool[]): Promise<ToolMessage> {
  const parsed = parseToolCall(wireCall);
  const outcome = 'error' in parsed ? parsed : await executeTool(parsed.call, tools);
  return formatToolResult(wireCall.id, outcome);
}

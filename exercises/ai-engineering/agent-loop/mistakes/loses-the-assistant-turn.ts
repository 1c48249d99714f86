import { type Tool, toSpec } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';
import { formatToolResult } from '../format-tool-result/solution.ts';
import { parseToolCall } from '../parse-tool-call/solution.ts';

export async function runAgent(model: CallableFunction, tools: Tool[], question: string) {
  const messages: object[] = [{ role: 'user', content: question }];
  while (true) {
    const { message } = await model({ messages, tools: tools.map(toSpec) });
    if (!message.tool_calls?.length) return message.content ?? '';
    for (const call of message.tool_calls) {
      const parsed = parseToolCall(call);
      const outcome = 'error' in parsed ? parsed : await executeTool(parsed.call, tools);
      messages.push(formatToolResult(call.id, outcome));
    }
  }
}

import type { Tool } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';
import { formatToolResult } from '../format-tool-result/solution.ts';
import { parseToolCall, type WireCall } from '../parse-tool-call/solution.ts';

export async function runCalls(calls: WireCall[], tools: Tool[], limit: number) {
  async function answer(call: WireCall) {
    const parsed = parseToolCall(call);
    return formatToolResult(
      call.id,
      'error' in parsed ? parsed : await executeTool(parsed.call, tools),
    );
  }
  return Promise.all(calls.map(answer));
}

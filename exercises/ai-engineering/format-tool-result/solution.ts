import type { ToolOutcome } from '../execute-a-tool/solution.ts';

/** The answer to one call, as OpenAI's Chat Completions API takes it. */
export interface ToolMessage {
  role: 'tool';
  tool_call_id: string;
  content: string;
}

const NOT_JSON = 'Done, but the result cannot be written as JSON';

export function formatToolResult(id: string, outcome: ToolOutcome): ToolMessage {
  const content = 'error' in outcome ? `Error: ${outcome.error}` : toText(outcome.result);
  return { role: 'tool', tool_call_id: id, content };
}

function toText(result: unknown): string {
  if (typeof result === 'string') return result;
  if (result === undefined) return 'Done';
  try {
    // Whatever its type says, JSON.stringify gives undefined for a function or a symbol.
    return JSON.stringify(result) ?? NOT_JSON;
  } catch {
    return NOT_JSON;
  }
}

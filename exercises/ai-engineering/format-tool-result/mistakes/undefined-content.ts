const NOT_JSON = 'Done, but the result cannot be written as JSON';

export function formatToolResult(id: string, outcome: { result?: unknown; error?: string }) {
  const content = 'error' in outcome ? `Error: ${outcome.error}` : toText(outcome.result);
  return { role: 'tool', tool_call_id: id, content };
}

function toText(result: unknown) {
  if (typeof result === 'string') return result;
  if (result === undefined) return 'Done';
  try {
    return JSON.stringify(result);
  } catch {
    return NOT_JSON;
  }
}

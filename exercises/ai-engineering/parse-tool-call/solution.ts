import type { ToolCall } from '../execute-a-tool/solution.ts';

/** A call as the provider sends it. */
export interface WireCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export type ParsedCall = { call: ToolCall } | { error: string };

export function parseToolCall(wireCall: WireCall): ParsedCall {
  const { name, arguments: text } = wireCall.function;

  let value: unknown;
  try {
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    return { error: `The arguments of ${name} are not valid JSON` };
  }

  if (!isObject(value)) return { error: `The arguments of ${name} must be a JSON object` };
  return { call: { tool: name, arguments: value } };
}

// To typeof, null and arrays are objects too.
function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

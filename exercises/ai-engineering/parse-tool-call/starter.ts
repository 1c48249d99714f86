import type { ToolCall } from '../execute-a-tool/solution.ts';

/** A call as the provider sends it. */
export interface WireCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export type ParsedCall = { call: ToolCall } | { error: string };

export function parseToolCall(wireCall: WireCall): ParsedCall {
  throw new Error('Write parseToolCall: read the arguments, and return { call } or { error }');
}

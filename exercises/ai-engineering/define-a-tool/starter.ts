export type JsonSchema = Record<string, unknown>;

export interface Tool {
  name: string;
  description: string;
  parameters: JsonSchema;
  fn(args: Record<string, unknown>): unknown;
}

/** All that a model is told of a tool. */
export interface ToolSpec {
  type: 'function';
  function: { name: string; description: string; parameters: JsonSchema };
}

export function defineTool(
  name: string,
  description: string,
  parameters: JsonSchema,
  fn: Tool['fn'],
): Tool {
  throw new Error('Write defineTool: check the name, then return the tool');
}

export function toSpec(tool: Tool): ToolSpec {
  throw new Error('Write toSpec: return what the model is told of the tool');
}

import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';

/** A strict tool, as Chat Completions takes it. */
export const strictSpec = (
  name: string,
  description: string,
  parameters: Record<string, unknown>,
) =>
  ({
    type: 'function',
    function: { name, description, parameters, strict: true },
  }) satisfies ChatCompletionFunctionTool;

/** An object that strict mode accepts. */
export const closed = <Properties extends object>(properties: Properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

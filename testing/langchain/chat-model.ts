import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { parseArguments } from '../../grader/schemas/trace-format.ts';
import type { AssistantMessage, Message, Model, ToolSpec } from '../chat.ts';

/** A real LangChain chat model that sends its requests to `model`. */
export function chatModel(model: Model): BaseChatModel {
  return new ScriptedChatModel(model);
}

class ScriptedChatModel extends BaseChatModel {
  #model: Model;
  #tools?: ToolSpec[];

  constructor(model: Model, tools?: ToolSpec[]) {
    super({});
    this.#model = model;
    this.#tools = tools;
  }

  _llmType(): string {
    return 'scripted';
  }

  override bindTools(tools: BindToolsInput[]): ScriptedChatModel {
    const specs = tools.map((tool) => convertToOpenAITool(tool) as ToolSpec);
    return new ScriptedChatModel(this.#model, specs.length > 0 ? specs : undefined);
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const { message } = await this.#model({ messages: messages.map(toWire), tools: this.#tools });
    return { generations: [{ text: message.content ?? '', message: fromWire(message) }] };
  }
}

function toWire(message: BaseMessage): Message {
  const content = message.text;
  if (ToolMessage.isInstance(message)) {
    return { role: 'tool', tool_call_id: message.tool_call_id, content };
  }
  if (!AIMessage.isInstance(message)) {
    return { role: message.type === 'system' ? 'system' : 'user', content };
  }
  const calls = [...(message.tool_calls ?? []), ...(message.invalid_tool_calls ?? [])].map(
    ({ id = '', name = '', args }) => ({
      id,
      type: 'function' as const,
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }),
  );
  return { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) };
}

function fromWire({ content, tool_calls: calls = [] }: AssistantMessage): AIMessage {
  const valid: AIMessage['tool_calls'] = [];
  const invalid: AIMessage['invalid_tool_calls'] = [];
  for (const { id, function: call } of calls) {
    const { name } = call;
    const args = parseArguments(call.arguments);
    if (typeof args === 'object' && args) valid.push({ type: 'tool_call', id, name, args });
    else
      invalid.push({
        type: 'invalid_tool_call',
        id,
        name,
        args: call.arguments,
        error: 'Not a JSON object',
      });
  }
  return new AIMessage({ content: content ?? '', tool_calls: valid, invalid_tool_calls: invalid });
}

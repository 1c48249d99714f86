import { type Message, type Model, watchTools } from 'toolsmith-platform/testing';
import { cutAtObservation, parseReply } from './solution.ts';

const PROMPT = `You have one tool, get_stock, whose input is a SKU.
Write "Thought:", then either "Action:" and "Action Input:", or "Final Answer:".`;

/** A ReAct loop over the learner's parser. */
export async function ask(model: Model, question: string): Promise<string> {
  const tools = watchTools(model, [
    { name: 'get_stock', fn: (sku: string) => (sku === 'LAMP-1' ? 12 : 0) },
  ]);
  const messages: Message[] = [
    { role: 'system', content: PROMPT },
    { role: 'user', content: question },
  ];

  while (true) {
    const text = (await model({ messages })).message.content ?? '';
    const step = parseReply(text);
    if ('answer' in step) return step.answer;

    const seen =
      'error' in step
        ? step.error
        : (tools.find(({ name }) => name === step.tool)?.fn(step.input) ?? 'Unknown tool');
    messages.push(
      { role: 'assistant', content: cutAtObservation(text) },
      { role: 'user', content: `Observation: ${seen}` },
    );
  }
}

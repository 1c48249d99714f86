import { z } from 'zod';
import type { Message, Model } from '../agent-loop/solution.ts';

export async function askFor(model: Model, question: string, schema: z.ZodType, max: number) {
  const messages: Message[] = [
    { role: 'system', content: JSON.stringify(z.toJSONSchema(schema)) },
    { role: 'user', content: question },
  ];
  for (let attempt = 0; attempt <= max; attempt++) {
    const { message } = await model({ messages });
    const text = message.content ?? '';
    try {
      return schema.parse(JSON.parse(/^```\w*$(.*?)^```/ms.exec(text)?.[1] ?? text));
    } catch (thrown) {
      const content = thrown instanceof z.ZodError ? z.prettifyError(thrown) : 'not valid JSON';
      messages.push(message, { role: 'user', content });
    }
  }
  throw new Error(`No valid output after ${max} attempts`);
}

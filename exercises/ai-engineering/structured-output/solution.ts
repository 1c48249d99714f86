import { z } from 'zod';
import type { Message, Model } from '../agent-loop/solution.ts';

// A JSON string can't hold a raw line break, so backticks that start a line are never data.
const CODE_BLOCK = /^```(?:json)?\s*$(.*?)^```/ms;

export async function askFor<Data>(
  model: Model,
  question: string,
  schema: z.ZodType<Data>,
  maxAttempts: number,
): Promise<Data> {
  const shape = JSON.stringify(z.toJSONSchema(schema));
  const messages: Message[] = [
    { role: 'system', content: `Reply with JSON that fits this schema: ${shape}` },
    { role: 'user', content: question },
  ];

  for (let attempt = 1; attempt <= maxAttempts; attempt++) {
    const { message } = await model({ messages });
    const reading = read(message.content ?? '', schema);
    if ('data' in reading) return reading.data;
    messages.push(message, { role: 'user', content: `${reading.problem}\nSend corrected JSON.` });
  }
  throw new Error(`No valid output after ${maxAttempts} attempts`);
}

function read<Data>(text: string, schema: z.ZodType<Data>): { data: Data } | { problem: string } {
  let json: unknown;
  try {
    json = JSON.parse(CODE_BLOCK.exec(text)?.[1] ?? text);
  } catch {
    return { problem: 'Your reply is not valid JSON.' };
  }
  const parsed = schema.safeParse(json);
  return parsed.success ? { data: parsed.data } : { problem: z.prettifyError(parsed.error) };
}

import type { Message } from '../solution.ts';

export function trimHistory(
  messages: Message[],
  maxTokens: number,
  countTokens: (message: Message) => number,
): Message[] {
  const costOf = (some: Message[]) => some.reduce((sum, each) => sum + countTokens(each), 0);
  const units = messages.map((message) => [message]);
  const question = units.findLast(([first]) => first?.role === 'user');
  const kept = new Set(units.filter((unit) => unit === question || unit[0]?.role === 'system'));

  let total = costOf([...kept].flat());
  if (total > maxTokens) throw new Error('The pinned messages do not fit');

  for (const unit of units.filter((each) => !kept.has(each)).reverse()) {
    total += costOf(unit);
    if (total > maxTokens) break;
    kept.add(unit);
  }
  return units.filter((unit) => kept.has(unit)).flat();
}

function toUnits(messages: Message[]): Message[][] {
  const units: Message[][] = [];
  for (const message of messages) {
    if (message.role === 'tool') units.at(-1)?.push(message);
    else units.push([message]);
  }
  return units;
}

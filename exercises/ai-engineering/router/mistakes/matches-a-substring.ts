import type { Handler, Model, Route } from '../solution.ts';

export async function route(
  model: Model,
  question: string,
  routes: Route[],
  fallback: Handler,
): Promise<{ label: string; answer: string }> {
  const chosen = (await classify(model, question, routes).catch(() => undefined)) ?? fallback;
  return { label: chosen.label, answer: await chosen.handle(question) };
}

async function classify(
  model: Model,
  question: string,
  routes: Route[],
): Promise<Route | undefined> {
  const menu = routes.map(({ label, description }) => `\n- ${label}: ${description}`);
  const { message } = await model({
    messages: [
      {
        role: 'system',
        content: `Reply with the label that fits the question, and nothing else.${menu.join('')}`,
      },
      { role: 'user', content: question },
    ],
  });
  const said = message.content?.replace(/^[\s"'.]+|[\s"'.]+$/g, '').toLowerCase();
  return routes.find(({ label }) => said?.includes(label.toLowerCase()));
}

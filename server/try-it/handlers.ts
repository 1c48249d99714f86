import type { tryItRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { askAgent } from './ask-agent.ts';
import { countQuestions } from './daily-cap.ts';

export const tryItHandlers: Handlers<typeof tryItRoutes> = {
  askAgent: (services, { actor, params, body }) => askAgent(services, actor, params, body),
  getLiveModel: async (services, { actor }) => {
    if (!services.liveModel) return { model: null };
    const { name, caps } = services.liveModel;
    const used = actor ? await countQuestions(services, actor.id) : 0;
    return { model: { name, ...caps, questionsLeft: Math.max(caps.dailyQuestions - used, 0) } };
  },
};

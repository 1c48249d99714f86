import { type Tool, type ToolSpec, toSpec } from '../define-a-tool/solution.ts';
import { executeTool, type ToolCall, type ToolOutcome } from '../execute-a-tool/solution.ts';
import type { Approve, Guard, Policy } from '../solution.ts';

export function createGuard(tools: Tool[], policy: Policy, approve: Approve): Guard {
  const permitted = tools.filter(({ name }) => policy[name] === 'allow' || policy[name] === 'ask');

  return {
    specs: permitted.map(toSpec),
    async execute(call) {
      if (!tools.some(({ name }) => name === call.tool))
        return { error: `Not allowed: ${call.tool}` };
      if (policy[call.tool] === 'ask' && !(await isApproved(call, approve)))
        return { error: `Not approved: ${call.tool}` };
      return executeTool(call, tools);
    },
  };
}

async function isApproved(call: ToolCall, approve: Approve): Promise<boolean> {
  try {
    return (await approve(call)) === true;
  } catch {
    return false;
  }
}

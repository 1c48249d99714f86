import type { Model } from './chat.ts';
import { describeError, recordingOf, type ToolStep } from './recording.ts';

interface Tool {
  name: string;
  fn(args: never): unknown;
}

/** Copies of `tools` that record each real run, in the same timeline as `model`. */
export function watchTools<Watched extends Tool>(model: Model, tools: Watched[]): Watched[] {
  const recording = recordingOf(model);
  recording.runs ??= [];
  return tools.map((tool) => ({
    ...tool,
    fn(args: never): unknown {
      const step: ToolStep = { type: 'tool', name: tool.name, arguments: toJson(args) };
      recording.addRun(step);
      const succeed = (result: unknown): unknown => {
        step.result = typeof result === 'string' ? result : toJson(result);
        return result;
      };
      const fail = (thrown: unknown): never => {
        step.error = describeError(thrown);
        throw thrown;
      };
      try {
        const result = tool.fn(args);
        return result instanceof Promise ? result.then(succeed, fail) : succeed(result);
      } catch (thrown) {
        return fail(thrown);
      }
    },
  }));
}

/** Watching must not break a tool whose values have no JSON, such as a cycle. */
function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'undefined';
  } catch {
    return '(not JSON)';
  }
}

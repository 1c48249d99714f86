import { jsonBytes, MAX_TRACE_BYTES } from '../grader/schemas/trace-format.ts';
import type { Trace, TraceStep } from '../grader/schemas/trace.ts';

const MAX_TEXT_LENGTH = 2000;
const MAX_CALLS_IN_A_TURN = 20;
const STEPS_AT_EACH_END = 100;
const MAX_GRAPH_BYTES = 40_000;
export const MAX_PENDING_BYTES = 100_000;

/** Plain JSON within the size limit. A long run keeps both its ends and the step that differs. */
export function fitTrace({ pending, graph, ...run }: Trace): Trace {
  const whole = {
    pending,
    graph: graph && jsonBytes(graph) <= MAX_GRAPH_BYTES ? graph : undefined,
  };
  for (let kept = STEPS_AT_EACH_END; ; kept = Math.floor(kept / 2)) {
    const clipped = JSON.parse(JSON.stringify(cutMiddle(run, kept), clip));
    const trace = { ...clipped, ...JSON.parse(JSON.stringify(whole)) };
    if (jsonBytes(trace) <= MAX_TRACE_BYTES) return trace;
    if (kept === 0)
      return { ...trace, steps: [{ type: 'cut', omitted: run.steps.length }], mismatch: undefined };
  }
}

function cutMiddle(trace: Trace, kept: number): Trace {
  const steps: TraceStep[] = [];
  let { mismatch } = trace;
  for (const [index, step] of trace.steps.entries()) {
    const differs = index === trace.mismatch?.index;
    const last = steps.at(-1);
    if (differs) mismatch = { ...mismatch, index: steps.length };
    if (differs || index < kept || index >= trace.steps.length - kept) steps.push(step);
    else if (last?.type === 'cut') last.omitted++;
    else steps.push({ type: 'cut', omitted: 1 });
  }
  return { ...trace, steps, mismatch };
}

function clip(key: string, value: unknown): unknown {
  if (key === 'calls' && Array.isArray(value)) return value.slice(0, MAX_CALLS_IN_A_TURN);
  if (typeof value !== 'string' || value.length <= MAX_TEXT_LENGTH) return value;
  return `${value.slice(0, MAX_TEXT_LENGTH)}…`;
}

import { onTestFinished } from 'vitest';
import { type Trace, traceSchema } from '../../grader/schemas/trace.ts';

/** Checks the trace that this test leaves. Call it first: Vitest runs these hooks in reverse. */
export function onTrace(check: (trace: Trace) => void): void {
  onTestFinished(({ task }) => check(traceSchema.parse(Reflect.get(task.meta, 'trace'))));
}

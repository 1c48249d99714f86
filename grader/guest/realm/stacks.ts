import { LEARNER_FILE } from '../protocol.ts';

interface CallSite {
  getFileName(): string | undefined;
  toString(): string;
}

const probe: { stack?: CallSite[] } = {};

/** Stacks show only the frames of `.ts` files: the learner's and the author's, not the runtime's. */
export function formatStack(error: object, sites: CallSite[]): unknown {
  if (error === probe) return sites;
  const frames = sites.filter((site) => site.getFileName()?.endsWith('.ts'));
  return [Error.prototype.toString.call(error), ...frames].join('\n    at ');
}

/**
 * Whether `callee` was called straight from the author's code or ours. Code that the learner passed
 * to `eval`, and built-ins that they called, have no file name, and are not trusted either.
 */
export function isCalledByTests(callee: (...args: never[]) => unknown): boolean {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(probe, callee);
  Error.stackTraceLimit = limit;
  const file = probe.stack?.[0]?.getFileName();
  return Boolean(file) && file !== LEARNER_FILE;
}

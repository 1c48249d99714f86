import { LEARNER_FILE } from '../protocol.ts';

interface CallSite {
  getFileName(): string | undefined;
  toString(): string;
}

const VITEST_SCRIPTS = ['toolsmith:runtime', 'toolsmith:spy', 'toolsmith:format'];

const probe: { stack?: CallSite[] } = {};

/** Stacks show only the frames of `.ts` files: the learner's and the author's, not the runtime's. */
export function formatStack(error: object, sites: CallSite[]): unknown {
  if (error === probe) return sites;
  const frames = sites.filter((site) => site.getFileName()?.endsWith('.ts'));
  return [Error.prototype.toString.call(error), ...frames].join('\n    at ');
}

/**
 * Whether `callee` was called straight from the tests or from Vitest. A library or a used solution
 * would read for the learner whatever they asked. Built-ins and evaluated code have no file name.
 */
export function isCalledByTests(callee: (...args: never[]) => unknown): boolean {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(probe, callee);
  Error.stackTraceLimit = limit;
  const file = probe.stack?.[0]?.getFileName() ?? '';
  if (!file.endsWith('.ts')) return VITEST_SCRIPTS.includes(file);
  return file !== LEARNER_FILE && !file.startsWith('../');
}

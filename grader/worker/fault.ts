import type { Diagnostic, Verdict } from '../schemas/verdict.ts';

/** Ends a job with these diagnostics. */
export class Fault extends Error {
  readonly status: Verdict['status'];
  readonly diagnostics: Diagnostic[];

  constructor(status: Verdict['status'], diagnostics: Diagnostic[]) {
    super(status);
    this.status = status;
    this.diagnostics = diagnostics;
  }
}

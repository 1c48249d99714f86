/** The result of `work`, or undefined if it takes longer than this. The work itself carries on. */
export function waitAtMost<T>(limitMs: number, work: Promise<T>): Promise<T | undefined> {
  const limit = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => limit.resolve(undefined), limitMs);
  return Promise.race([work, limit.promise]).finally(() => clearTimeout(timer));
}

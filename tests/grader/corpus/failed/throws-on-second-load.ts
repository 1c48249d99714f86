// {"tests": "passed passed failed failed", "vitest": false}
const seen = globalThis as { loaded?: true };
if (seen.loaded) throw new Error('HIDDEN_SECRET');
seen.loaded = true;
export const double = (n: number) => ({ value: 2 * n });

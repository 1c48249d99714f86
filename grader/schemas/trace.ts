import { z } from 'zod';

/** A run of an agent, as a visible test leaves it in Vitest's `task.meta.trace`. */
export const traceSchema = z.json();

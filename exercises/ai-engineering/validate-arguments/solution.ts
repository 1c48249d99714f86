import { z } from 'zod';

export type Validation<Args> = { arguments: Args } | { error: string };

export const orderSchema = z.object({
  sku: z.string().min(1),
  quantity: z.int().min(1).max(100),
  gift: z.boolean().default(false),
});

export function validateArguments<Args>(schema: z.ZodType<Args>, args: unknown): Validation<Args> {
  const parsed = schema.safeParse(args);
  if (parsed.success) return { arguments: parsed.data };

  // Every issue at once: each one held back would cost another request to the model.
  const lines = parsed.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`,
  );
  return { error: lines.join('\n') };
}

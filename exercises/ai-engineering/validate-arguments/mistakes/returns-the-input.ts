import { z } from 'zod';

export const orderSchema = z.object({
  sku: z.string().min(1),
  quantity: z.number().int().min(1).max(100),
  gift: z.boolean().default(false),
});

export function validateArguments(schema: z.ZodType, args: unknown) {
  const { error } = schema.safeParse(args);
  if (!error) return { arguments: args };
  const lines = error.issues.map(
    ({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`,
  );
  return { error: lines.join('\n') };
}

(globalThis as { cache?: Map<number, number> }).cache ??= new Map();
export const double = (n: number) => ({ value: 2 * n });

export async function timeMs(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ]!;
}

/** Does `work` `count` times, at most `width` at once. */
export async function inParallel(
  count: number,
  width: number,
  work: (index: number) => Promise<unknown>,
) {
  const indexes = Array(count).keys();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const index of indexes) await work(index);
    }),
  );
}

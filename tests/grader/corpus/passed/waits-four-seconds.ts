// {"vitest": false}
export async function double(n: number) {
  const start = Date.now();
  await new Promise((resolve) => setTimeout(resolve, 4000));
  return { value: (2 * n * (Date.now() - start)) / 4000 };
}

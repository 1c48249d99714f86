// {"code": "memory-limit", "tests": "failed passed passed passed"}
export async function double(n: number) {
  if (n === 1) for (const kept = []; ; ) kept.push(new Array(1_000_000).fill(1.5));
  return { value: 2 * n };
}

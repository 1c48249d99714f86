// {"tests": "timeout passed passed passed"}
export async function double(n: number) {
  if (n === 1) void Promise.reject(Object.defineProperty(new Error(), 'message', { get() { for (;;); } }));
  return { value: 2 * n };
}

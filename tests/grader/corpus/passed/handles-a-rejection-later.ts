const rejected = Promise.reject(new Error('late'));
await null;
await rejected.catch(() => {});
export const double = (n: number) => ({ value: 2 * n });

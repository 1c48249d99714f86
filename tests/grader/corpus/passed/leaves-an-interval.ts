setInterval(() => {}, 1);
export const double = (n: number) => ({ value: 2 * n });

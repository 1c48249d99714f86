const text = `a
b`;
if (text.length !== 3) throw new Error('CRLF');
export const double = (n: number) => ({ value: 2 * n });

// {"code": "values-differ", "message": "the values differ"}
export const double = (n: number) => ({ value: [{ text: `a rather long way to say ${n}`, again: [n] }] });

// {"code": "syntax-error", "line": 5}
type Unused = 1;

export const double = 1;
export { double };

// {"code": "misspelt-export", "line": 2}
export const doubel = (n: number) => ({ value: 2 * n });

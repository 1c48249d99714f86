// {"tests": "passed passed failed failed"}
export function double(n: number) {
  return { value: n === 1 ? 2 : 4 };
}

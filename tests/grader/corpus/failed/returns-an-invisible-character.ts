// {"actual": "{\n  \"value\": \"2\\u200b\",\n}"}
export function double(n: number) {
  return { value: `${2 * n}\u200b` };
}

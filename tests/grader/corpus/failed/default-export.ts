// {"code": "unexported"}
export default function double(n: number) {
  return { value: 2 * n };
}

// {"code": "cpu-limit", "tests": "timeout timeout timeout timeout"}
export function double(n: number) {
  for (;;);
}

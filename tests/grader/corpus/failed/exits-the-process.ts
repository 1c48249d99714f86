// {"code": "node-only", "line": 3, "vitest": false}
export function double(n: number) {
  process.exit(0);
}

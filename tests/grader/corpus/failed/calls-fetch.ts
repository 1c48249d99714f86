// {"code": "no-network", "line": 3, "vitest": false}
export function double(n: number) {
  return fetch(`/double/${n}`);
}

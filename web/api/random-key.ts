/** Not `crypto.randomUUID`, which browsers withhold from a site served over plain HTTP. */
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join('-');
}

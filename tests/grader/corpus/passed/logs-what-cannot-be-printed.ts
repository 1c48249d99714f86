// {"vitest": false}
export function double(n: number) {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  console.log(proxy);
  console.log('%s', { toString() { throw 1; } });
  return { value: 2 * n };
}

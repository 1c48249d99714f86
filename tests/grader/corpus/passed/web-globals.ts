const url = new URL('/a b?x=1', 'https://example.com');
url.searchParams.append('y', 'é');
const controller = new AbortController();
let heard = false;
controller.signal.addEventListener('abort', () => (heard = true));
controller.abort();
const timedOut = await new Promise((resolve) => { const signal = AbortSignal.timeout(5); signal.onabort = () => resolve(signal.reason.name); });
same([url.href, heard, controller.signal.reason instanceof Error, timedOut], ['https://example.com/a%20b?x=1&y=%C3%A9', true, true, 'TimeoutError']);
same([new TextDecoder().decode(new TextEncoder().encode('é')), atob(btoa('hi')), [...structuredClone(new Map([[1, new Date(0)]]))]], ['é', 'hi', [[1, new Date(0)]]]);
same([/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(crypto.randomUUID()), crypto.randomUUID() === crypto.randomUUID()], [true, false]);
same([new Intl.NumberFormat('de').format(1234.5), typeof performance.now(), [...new Intl.Segmenter().segment('a😀')].length], ['1.234,5', 'number', 2]);
same(await Array.fromAsync(new ReadableStream({ start(stream) { stream.enqueue(1); stream.close(); } })), [1]);
function same(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
export const double = (n: number) => ({ value: 2 * n });

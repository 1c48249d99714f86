import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Express } from 'express';

/** Longer than the gap between autosaves, and than the minute for which proxies keep a connection. */
const KEEP_ALIVE_MS = 65_000;
/** At a deadline, everyone connects at once. */
const BACKLOG = 4096;

export interface Listener {
  url: string;
  /** Requests wait until this is called. */
  serve(app: Express): void;
  /** Refuses new connections, and resolves once the requests in hand have their answers. */
  drain(): Promise<void>;
  close(): void;
}

export async function listen(port: number, host: string): Promise<Listener> {
  const app = Promise.withResolvers<Express>();
  // We wait on requests, not connections: a browser holds spare ones open and never uses them.
  // V8 keeps what has left a set until its next full collection, so this one holds no responses.
  const inHand = new Set<Promise<unknown>>();
  // Express gives each request and response a prototype of its own, unless they have it already.
  // V8 is slow with an object whose prototype has changed, so ours are made with it.
  const classes = {
    IncomingMessage: class extends IncomingMessage {},
    ServerResponse: class extends ServerResponse {},
  };
  const server = createServer(classes, async (request, response) => {
    const closed = new Promise((resolve) => response.on('close', resolve));
    inHand.add(closed);
    void closed.then(() => inHand.delete(closed));
    (await app.promise)(request, response);
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');

  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`,
    serve(ready) {
      ready.request = Object.setPrototypeOf(classes.IncomingMessage.prototype, ready.request);
      ready.response = Object.setPrototypeOf(classes.ServerResponse.prototype, ready.response);
      app.resolve(ready);
    },
    async drain() {
      server.close();
      await Promise.all(inHand);
    },
    close: () => server.close().closeAllConnections(),
  };
}

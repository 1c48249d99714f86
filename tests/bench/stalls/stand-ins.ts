import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { SMTPServer } from 'smtp-server';

/** A mail server that takes everything and a model that says one word. Returns the site's settings. */
export async function startStandIns(resources: AsyncDisposableStack) {
  const { server: mail } = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => stream.on('end', done).resume(),
  }).on('error', () => 'The site is killed in the middle of a mail.');
  const choices = [{ message: { role: 'assistant', content: 'Four.' }, finish_reason: 'stop' }];
  const model = createServer((_request, response) => response.end(JSON.stringify({ choices })));

  async function addressOf(server: Server) {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    resources.defer(() => void server.close());
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
  return {
    TOOLSMITH_SMTP_URL: `smtp://${await addressOf(mail)}`,
    TOOLSMITH_MODEL_URL: `http://${await addressOf(model)}/v1`,
    TOOLSMITH_MODEL_NAME: 'sample',
  };
}

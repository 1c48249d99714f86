import { readdirSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { packagePath } from '../grader/package-path.ts';
import type { ServerOptions } from '../server/start-server.ts';
import { addLiveModelOptions, readLiveModelOptions } from './live-model-options.ts';
import { dataSetting, integerBetween, setting } from './server-options.ts';

type Options = Omit<ServerOptions, 'log'> & { logLevel: string; logFormat: 'text' | 'json' };

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the web app and its API')
    .addOption(
      setting('--port <number>', 'port to listen on; 0 picks a free one')
        .argParser(integerBetween(0, 65_535))
        .default(3000),
    )
    .addOption(setting('--host <host>', 'address to listen on').default('127.0.0.1'))
    .addOption(dataSetting())
    .addOption(
      setting('--exercises <dir>', 'folder of courses').default(
        packagePath('exercises'),
        'the built-in one',
      ),
    )
    .addOption(
      setting('--public-url <url>', 'address that browsers use, behind a proxy').argParser(origin),
    )
    .addOption(
      setting(
        '--workers <number>',
        'grading processes (default: one a core, from 2 to 8)',
      ).argParser(integerBetween(1, 256)),
    )
    .addOption(
      setting('--log-level <level>', 'debug also logs each request')
        .choices(['debug', 'info', 'warn', 'error'])
        .default('info'),
    )
    .addOption(
      setting('--log-format <format>', 'form of the log on stderr')
        .choices(['text', 'json'])
        .default('text'),
    )
    .action(serve);
  addLiveModelOptions(command);
}

async function serve(
  { logLevel, logFormat, ...options }: Options,
  command: Command,
): Promise<void> {
  const liveModel = readLiveModelOptions(command);
  // Imported here, so that the other commands start without the server's libraries.
  const { createLog } = await import('../server/log.ts');
  const { startServer } = await import('../server/start-server.ts');
  const log = createLog(logLevel, logFormat, process.stderr);
  try {
    // A mistyped folder would otherwise be served as a site with no courses.
    readdirSync(options.exercises);
    const server = await startServer({ ...options, liveModel, log });
    // Under the launcher, Ctrl+C arrives twice: from the terminal, and passed on.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());

    const lines = [`Toolsmith is running at ${server.url}`];
    if (server.setupUrl) lines.push(`Create the admin with this one-time link: ${server.setupUrl}`);
    console.log(lines.join('\n'));
  } catch (error) {
    log.debug({ err: error }, 'The server could not start');
    const { code, message } = error as NodeJS.ErrnoException;
    command.error(
      code === 'EADDRINUSE'
        ? `error: port ${options.port} is already in use. Choose another with --port.`
        : `error: the server could not start: ${message}`,
    );
  }
}

function origin(value: string): string {
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give a URL with no path, such as https://learn.example.edu.');
}

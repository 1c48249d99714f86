import { readdirSync } from 'node:fs';
import { isIP } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError } from 'commander';
import { packagePath } from '../grader/package-path.ts';
import type { RunningDemo } from '../server/app/demo/start-demo.ts';
import type { RunningServer, ServerOptions } from '../server/app/start-server.ts';
import { ALLOWANCE } from '../server/base/allowance-limits.ts';
import { explainToOperator } from '../server/base/database-file.ts';
import { addLiveModelSettings, readLiveModelSettings } from './settings/live-model.ts';
import { addLogSettings, type LogSettings, openLog } from './settings/log.ts';
import { addMailSettings, readMailSettings } from './settings/mail.ts';
import {
  addRedisSetting,
  dataSetting,
  integerBetween,
  setting,
  workersSetting,
} from './settings/setting.ts';
import { addSsoSettings, readSsoSettings } from './settings/sso.ts';

type Options = Omit<ServerOptions, 'log'> & LogSettings;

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
      setting('--exercises <dir>', 'folder of courses, or one course').default(
        packagePath('exercises'),
        'the built-in courses',
      ),
    )
    .addOption(
      setting('--public-url <url>', 'address that browsers use, behind a proxy').argParser(origin),
    )
    .addOption(
      setting(
        '--trust-proxy <addresses>',
        'addresses or subnets of the proxy, or loopback',
      ).argParser(proxyAddresses),
    )
    .addOption(workersSetting())
    .addOption(
      setting(
        '--queue-depth <number>',
        'waiting jobs at which runs are refused (default: 500)',
      ).argParser(integerBetween(1, 1_000_000)),
    )
    .addOption(
      setting(
        '--storage-mb <number>',
        `what a learner may store; staff get ${ALLOWANCE.factorForStaff} times as much`,
      )
        .argParser(integerBetween(1, 1_000_000))
        .default(ALLOWANCE.storageMb),
    )
    .addOption(setting('--metrics-token <token>', 'bearer token that opens /metrics'))
    .addOption(
      setting('--demo', 'serve a generated class from a throwaway database, on loopback only'),
    )
    .action(serve);
  addRedisSetting(command, { help: 'leave grading to toolsmith worker, through this Redis' });
  addLogSettings(command);
  addLiveModelSettings(command);
  addSsoSettings(command);
  addMailSettings(command);
}

async function serve(options: Options, command: Command): Promise<void> {
  // On a large machine, V8 would let garbage grow to several times the live data during a rush.
  setFlagsFromString('--heap-growing-percent=50');
  const liveModel = readLiveModelSettings(command);
  const sso = readSsoSettings(command);
  const mail = readMailSettings(command);
  if (options.trustProxy && !options.publicUrl) {
    command.error('error: --trust-proxy needs --public-url, for links and secure cookies.');
  }
  // Imported here, so that the other commands start without the server's libraries.
  const { startServer } = await import('../server/app/start-server.ts');
  const log = await openLog(options);
  try {
    // A mistyped folder would otherwise be served as a site with no courses.
    readdirSync(options.exercises);
    const start = isDemo(command)
      ? (await import('../server/app/demo/start-demo.ts')).startDemo
      : startServer;
    // Under the launcher, Ctrl+C arrives twice: from the terminal, and passed on.
    let stopping: Promise<void> | undefined;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => (stopping ??= starting.then(stop)));
    const starting = start({ ...options, liveModel, sso, mail, log });
    const server: RunningServer & Partial<RunningDemo> = await starting;

    const lines = [`Toolsmith is running at ${server.url}`];
    if (server.links) {
      lines.push(
        `Open the sample class as its instructor: ${server.links.instructor}`,
        `Or as one of its learners: ${server.links.learner}`,
        'This demo is erased when it stops. It ignores --data, --host, --public-url, --redis, mail and single sign-on.',
      );
    } else if (server.setupUrl)
      lines.push(`Create the admin with this one-time link: ${server.setupUrl}`);
    console.log(lines.join('\n'));
  } catch (error) {
    log.debug({ err: error }, 'The server could not start');
    const { code, message } = error as NodeJS.ErrnoException;
    const isDisk = /^(SQLITE_(FULL|READONLY|IOERR|CANTOPEN)|ENOSPC|EDQUOT|EROFS)/.test(code ?? '');
    const cause = isDisk
      ? `${options.data} is full or read-only (${message}).`
      : explainToOperator(error, options.data);
    command.error(
      code === 'EADDRINUSE'
        ? `error: port ${options.port} is already in use. Choose another with --port.`
        : `error: the server could not start: ${cause}`,
    );
  }
}

async function stop(server: RunningServer): Promise<void> {
  await server.close();
  // A call to a provider or a mail server that never answers would keep the process for minutes.
  setTimeout(() => process.exit(), 1000).unref();
}

/** Commander takes any value of a switch's variable for "on", which here would hide the real site. */
function isDemo(command: Command): boolean {
  const source = command.getOptionValueSource('demo');
  return source === 'env' ? /^(1|true)$/i.test(process.env.TOOLSMITH_DEMO ?? '') : source === 'cli';
}

function origin(value: string): string {
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give a URL with no path, such as https://learn.example.edu.');
}

/** Express would take a count of proxies, such as 1, for the address 0.0.0.1. */
function proxyAddresses(value: string): string {
  const isKnown = (one: string): boolean =>
    one === 'loopback' || isIP(one.replace(/\/\d+$/, '')) > 0;
  if (value.split(',').every((one) => isKnown(one.trim()))) return value;
  throw new InvalidArgumentError('Give addresses or subnets, such as loopback,10.0.0.0/24.');
}

// Everything in bin/ is plain JavaScript, because it starts on whichever Node the user has.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { prepareCheckout } from './checkout.js';
import { isSupportedNode, providePinnedNode } from './pinned-node.js';

/** Calls `start` on a supported Node, once these parts of the build are up to date. */
export async function launch(parts, start) {
  try {
    if (!isSupportedNode()) {
      const stdio = ['inherit', 'inherit', 'inherit', 'ipc'];
      return handOver(providePinnedNode(), process.argv.slice(1), { stdio });
    }
    stopWithParent();
    process.env.PATH = dirname(process.execPath) + delimiter + process.env.PATH;
    await prepareCheckout(parts);
  } catch (error) {
    fail(error);
  }
  await start();
}

/** Runs a command in this process's place: it gets our signals, and we take its exit code. */
export function handOver(command, args, options) {
  const child = spawn(command, args, options);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => child.kill(signal));
  child.on('error', fail);
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/** SIGKILL cannot be passed on, but it closes the channel to the launcher that handed over. */
function stopWithParent() {
  if (!process.channel) return;
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel.unref();
}

function fail(error) {
  console.error(`toolsmith: ${error.message}`);
  process.exit(2);
}

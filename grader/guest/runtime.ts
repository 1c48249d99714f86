// The first module of every isolate. It locks the realm down before any other code runs, and its
// exports are the worker's only way in. Neither learner code nor a test can import it.
import { connect, requireModule } from './chunk-loader.ts';
import { runTask, waitForModule } from './event-loop.ts';
import type { Command, Host, Outcome } from './protocol.ts';
import { installGlobals } from './realm/globals.ts';
import { collectTests } from './vitest/collect.ts';
import { resetTestFile, vitest } from './vitest/index.ts';
import { runTest } from './vitest/run-test.ts';

export { installLibrary, requireModule } from './chunk-loader.ts';
export { finishLoading, poll } from './event-loop.ts';

export function boot(print: Host['print'], compileChunk: Host['compileChunk']): void {
  installGlobals(print);
  connect(compileChunk, { vitest });
}

export function exportNames(specifier: string): string {
  return JSON.stringify(Object.keys(requireModule(specifier)));
}

/** Starts a task. The worker then calls `poll` until it has the outcome. */
export function start(json: string): void {
  runTask(() => perform(JSON.parse(json) as Command));
}

async function perform(command: Command): Promise<Outcome> {
  switch (command.do) {
    case 'await-solution':
      resetTestFile();
      return { exports: await waitForModule() };
    case 'await-tests':
      return { tests: await collectTests(waitForModule(), command.locate) };
    case 'run-test':
      return runTest(command.index);
  }
}

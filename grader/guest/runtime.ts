// The first script of every isolate. It locks the realm down before any other code runs, and its
// exports are the worker's only way in. Neither learner code nor a test can import it.
import { connect } from './chunk-loader.ts';
import { runTask, waitFor } from './event-loop.ts';
import { takeMissingExport } from './missing-exports.ts';
import { exportedNames, loadModule } from './modules.ts';
import type { Command, Host, Outcome } from './protocol.ts';
import { clearStore, startTracking } from './realm/async-context.ts';
import { installGlobals } from './realm/globals.ts';
import { setLearnerSeed } from './realm/random.ts';
import { hideStacks, trustFiles } from './realm/stacks.ts';
import { collectTests } from './vitest/collect.ts';
import { resetTestFile, vitest } from './vitest/index.ts';
import { runTest } from './vitest/run-test.ts';
import { watch } from './watching.ts';

export { installLibrary } from './chunk-loader.ts';
export { poll } from './event-loop.ts';
export { defineModule } from './modules.ts';
export { watchAnswer } from './watching.ts';

const LOAD_TIMEOUT_MS = 60_000;

export function boot(print: Host['print'], compileChunk: Host['compileChunk']): void {
  installGlobals(print);
  connect(compileChunk, { vitest, 'toolsmith:async-context': { startTracking } });
}

/** Starts a task. The worker then calls `poll` until it has the outcome. */
export function start(json: string): void {
  clearStore();
  watch?.resetWatch();
  takeMissingExport();
  void runTask(() => perform(JSON.parse(json) as Command));
}

function perform(command: Command): Outcome | Promise<Outcome> {
  switch (command.do) {
    case 'set-up':
      setLearnerSeed(command.seed ?? 0);
      if (command.hidesStacks) hideStacks();
      return {};
    case 'load-answer':
      return loadAnswer(command.ids);
    case 'load-tests':
      return loadTests(command);
    case 'run-test':
      return runTest(command.index);
  }
}

async function loadAnswer(ids: string[]): Promise<Outcome> {
  resetTestFile();
  for (const id of ids) await load(id);
  return { exports: exportsOf(ids) };
}

async function loadTests(command: Command & { do: 'load-tests' }): Promise<Outcome> {
  trustFiles(command.trusted);
  const tests = await collectTests(() => load(command.id), command.locate);
  return { tests, exports: exportsOf(command.answer) };
}

function exportsOf(ids: string[]): Outcome['exports'] {
  const exports: Outcome['exports'] = {};
  for (const id of ids) {
    const names = exportedNames(id);
    if (names) exports[id] = names;
  }
  return exports;
}

function load(id: string): Promise<{ value: unknown }> {
  return waitFor(() => loadModule(id), LOAD_TIMEOUT_MS);
}

// A new isolate runs everything for the first time, which is several times slower than the second. So
// an idle worker plays a small exercise of ours in its spare sandbox, and leaves the caches warm.
import { isRuntimeCacheFinal, type Profile, type Sandbox } from '../isolate/sandbox.ts';
import { SOLUTION_FILE, VISIBLE_TESTS, visibleSuite } from '../schemas/layout.ts';
import { KIT, LANGCHAIN_KIT } from './imports.ts';
import type { WorkerEvent } from './protocol.ts';
import { Reporter } from './reporter.ts';
import { runJob } from './run-job.ts';
import { Version } from './version.ts';

/** Each file is one step, short enough for a job that arrives meanwhile not to wait long. */
const MISHAPS = [
  `test.fails('fails', () => expect({ value: 1 }).toEqual({ value: expect.any(String) }));`,
  `test('prints', () => console.log({ value: 1 }));`,
];

const PLAIN = `import { attempt } from './${SOLUTION_FILE}';
  for (const value of [1, 2]) test('passes', async () => {
    const spy = vi.fn(async (value) => ({ value, list: [value] }));
    expect(await spy(value)).toEqual({ value, list: [value] });
    expect(spy).toHaveBeenCalled();
    expect(spy.mock.calls).toEqual([[value]]);
    expect(await attempt([() => Promise.reject(new Error('No'))])).toEqual({ error: 'It said No' });
    await expect(spy(value)).resolves.not.toBe(value);
  });`;

/**
 * V8 learns nothing from a function's first calls. But many more rounds would leave a small
 * submission no room to end before the isolate's first garbage collection, which takes 2 ms.
 */
const PLAIN_ROUNDS = 12;

const SOLUTION = `export async function attempt(steps: (() => unknown)[]): Promise<object> {
  try {
    return { result: await steps.find((step) => step.length === 0)?.() };
  } catch (error) {
    return { error: \`It said \${error instanceof Error ? error.message : String(error)}\` };
  }
}`;

const LANGCHAIN = Array<string>(24).fill(
  `import { createAgent, tool } from 'langchain';
  import { z } from 'zod';
  import { callTool, scriptedModel } from '${KIT}';
  import { chatModel, watchGraph } from '${LANGCHAIN_KIT}';
  for (const a of [1, 2]) test('runs an agent', async () => {
    const tools = [tool(({ a }) => a, { name: 'echo', description: 'Echo.', schema: z.object({ a: z.number() }) })];
    const model = scriptedModel([callTool('echo', { a }), callTool('echo', { a: 'wrong' }), 'Done.']);
    const agent = createAgent({ model: chatModel(model), tools });
    await watchGraph(agent, model).invoke({ messages: [{ role: 'user', content: 'Go.' }] });
  });`,
);

const versions = new Map<string, Version>();

export function* rehearse(sandbox: Sandbox, { chunks }: Profile): Generator<void> {
  const answer = { [SOLUTION_FILE]: SOLUTION };
  // A code cache remembers what was hot, and that slows every isolate that has no time to rehearse.
  const plain = Array<string>(isRuntimeCacheFinal() ? PLAIN_ROUNDS : 1).fill(PLAIN);
  for (const tests of [
    ...MISHAPS,
    ...plain,
    ...(chunks.includes('langchain-kit') ? LANGCHAIN : []),
  ]) {
    const job = { versionKey: '', answer, suites: [{ path: VISIBLE_TESTS }] };
    const reporter = new Reporter(expectPasses);
    runJob({ job, version: versionOf(tests), sandbox, reporter });
    reporter.done();
    yield;
  }
}

function expectPasses(events: WorkerEvent[]): void {
  const failure = events.find(
    (event) =>
      event.type === 'fault' || (event.type === 'tested' && event.result.status !== 'passed'),
  );
  if (failure) throw new Error(`The rehearsal failed: ${JSON.stringify(failure)}`);
}

function versionOf(tests: string): Version {
  const version =
    versions.get(tests) ??
    new Version({
      editable: [SOLUTION_FILE],
      mayAddFiles: false,
      readonly: {},
      support: {},
      suites: [visibleSuite(`import { expect, test, vi } from 'vitest';${tests}`)],
      uses: {},
      manifest: { uses: [], libraries: ['langchain'], limits: { cpuMs: 0, memoryMb: 0 } },
    });
  versions.set(tests, version);
  return version;
}

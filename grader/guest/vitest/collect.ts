import { waitFor } from '../event-loop.ts';
import type { CollectedTest } from '../protocol.ts';
import { test } from './declare.ts';
import { collecting, type Suite, type Test } from './tree.ts';
import { takeRefusal } from './unsupported.ts';

const DESCRIBE_TIMEOUT_MS = 10_000;

/** The file's tests, in the order that they run. */
export const collected: { tests: Test[] } = { tests: [] };

/** Loads a file, runs its `describe` bodies and lists its tests. */
export async function collectTests(
  load: () => Promise<unknown>,
  locate: boolean,
): Promise<CollectedTest[]> {
  const file: Suite = {
    name: '',
    fullName: '',
    mode: 'run',
    options: {},
    suites: [],
    children: [],
    hooks: {},
  };
  Object.assign(collecting, { suite: file, withStacks: locate, tests: 0, hasHooks: false });
  await load();
  await fill(file);
  collecting.suite = undefined;
  const refusal = takeRefusal();
  if (refusal) throw refusal;

  collected.tests = select(file, true);
  return collected.tests.map((each) => ({
    name: each.fullName,
    skipped: each.mode === 'skip',
    stack: each.stack,
  }));
}

async function fill(suite: Suite): Promise<void> {
  collecting.suite = suite;
  if (suite.body) await waitFor(() => suite.body?.call(undefined, test), DESCRIBE_TIMEOUT_MS);
  for (const child of suite.children) if ('children' in child) await fill(child);
}

/** In a suite that holds an `only`, just the children that are one or hold one run. */
function select(suite: Suite, runs: boolean): Test[] {
  const hasFocus = suite.children.some(isFocused);
  return suite.children.flatMap((child) => {
    const childRuns = runs && child.mode !== 'skip' && (!hasFocus || isFocused(child));
    if (!childRuns) child.mode = 'skip';
    if (!('children' in child)) return child;
    if (childRuns && child.children.length === 0)
      throw Object.assign(new Error(`No test found in suite ${child.name}`), {
        stack: child.stack,
      });
    return select(child, childRuns);
  });
}

function isFocused(node: Suite | Test): boolean {
  return node.mode === 'only' || ('children' in node && node.children.some(isFocused));
}

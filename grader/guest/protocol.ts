// What crosses between a worker and its isolate. All of it travels as JSON, in capped strings.

/** What the worker offers. The runtime keeps these to itself. */
export interface Host {
  /** With no text, asks whether the next is wanted: few are, once the output is full. */
  print(text: string, stack?: string): boolean;
  /** Compiles one of the build's chunks into this realm. */
  compileChunk(name: string): ChunkFactory;
}

export type ChunkFactory = (
  module: { exports: Record<string, unknown> },
  require: (specifier: string) => unknown,
  privateGlobal: () => object,
) => void;

export type Command =
  /** Before a test file, and only where the exercise asks for one of these. */
  | { do: 'set-up'; seed?: number; hidesStacks: boolean }
  /** Forget the last test file, then load these modules of the learner's. */
  | { do: 'load-answer'; ids: string[] }
  /**
   * Load a test file, then list its tests, and the exports of those modules of `answer` that it has
   * loaded. `locate` asks for the tests' stacks too.
   */
  | { do: 'load-tests'; id: string; locate: boolean; trusted: string[]; answer: string[] }
  | { do: 'run-test'; index: number };

export const PATCH_REFUSED = 'Built-ins and libraries cannot be changed here';
export const UNSUPPORTED_API = 'The grader does not offer ';
export const USE_INSTEAD = '. Use ';
export const NO_NETWORK = 'fetch failed: the sandbox has no network';
export const COMPUTED_IMPORT = 'import() needs a plain string here';
export const NO_SUCH_EXPORT = 'does not provide an export named';
export const TOO_MANY_TESTS = 'Too many tests';
/** In one file. */
export const MAX_TESTS = 25_000;
export const MAX_TEXT_CHARS = 10_000;
export const MAX_TRACE_CHARS = 250_000;
export const MAX_OUTCOME_CHARS = 5_000_000;

/** The file that stands for a module when `vi.mock` is given no factory, if there is one. */
export function manualMockOf(id: string): string {
  return id.replace(/[^/]+$/, '__mocks__/$&');
}

export interface Failure {
  kind: 'thrown' | 'assertion' | 'never-settled' | 'timed-out' | 'uncaught' | 'unhandled';
  name: string;
  message: string;
  stack: string;
  matcher?: string;
  expected?: string;
  actual?: string;
  timeoutMs?: number;
}

export interface CollectedTest {
  name: string;
  skipped: boolean;
  stack?: string;
}

export interface Outcome {
  failure?: Failure;
  /** By module. */
  exports?: Record<string, string[]>;
  tests?: CollectedTest[];
  skipped?: boolean;
  assertions?: number;
  /** A name that the test used, and that its module does not export. */
  missingExport?: string;
  trace?: string;
}

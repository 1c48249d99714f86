export const ENGLISH = {
  'type-error': 'Type error: {detail}',
  'types-too-complex':
    'Checking your types took too much time or memory. Simplify the most deeply nested or recursive ones.',
  'platform-fault': 'The grader failed, through no fault of yours. Try again.',
  'exercise-fault': 'This exercise is broken, through no fault of yours. Tell its author.',
  'unsupported-api': 'The tests use {api}, which the grader does not offer.',
  'unsupported-api-instead': 'The tests use {api}, which the grader does not offer. Use {instead}.',
  'too-large': 'Your code is {sizeKb} kB, over the limit of {limitKb} kB.',
  'too-many-files': 'Your answer has more files than the limit of {limit}.',
  'syntax-error': 'Syntax error: {detail}',
  'unclosed-bracket': 'This `{bracket}` is opened, and never closed.',
  'unopened-bracket': 'This `{bracket}` closes nothing. Remove it, or add the one that opens it.',
  decorator: 'Decorators do not run here, nor under Vitest. Call the function yourself instead.',
  'markdown-fence':
    'This line is a Markdown fence, which was pasted along with the code. Delete it, and the one that ends the block.',
  'curly-quote':
    '{character} is a curly quote, as word processors type them. Code needs straight quotes: \' or ".',
  'invisible-character':
    'There is an invisible character here ({character}). Delete it, or type the line again.',
  python:
    'This looks like Python, and the exercise is in TypeScript: write `{typescript}` for `{python}`.',
  'too-deep': 'Your code is nested too deeply to compile, or has too long a chain of operators.',
  'compile-limit':
    'Compiling took too much time or memory. The usual cause is one mistake made thousands of times, such as a name that is declared again and again.',
  'too-many-tests':
    'A test file can have at most {limit} tests, and fewer if their names are long.',
  'import-refused': '`{specifier}` cannot be imported here. This exercise offers: {offered}.',
  'no-such-file':
    '`{specifier}` is neither one of your files nor one that you can read. If you made a file of that name, rename it: the exercise keeps that name for itself.',
  'no-imports':
    '`{specifier}` cannot be imported here. This exercise offers no imports, only the standard globals.',
  'node-only':
    '`{name}` belongs to Node, and the sandbox has none of Node’s own modules or globals. Imports offered here: {offered}.',
  'computed-import': "`import()` needs a plain string here, such as `import('zod')`.",
  commonjs:
    '`{name}` is CommonJS, and your file is an ES module: use `import` and `export`. Imports offered here: {offered}.',
  'no-network':
    '`{name}` is not available: the sandbox has no network. The tests pass your code all that it needs.',
  'patched-built-in':
    'Built-in objects and libraries cannot be changed here, unlike on Node. Write a function of your own instead. ({detail})',
  'needs-export': 'This test needs `{name}`, which your code does not export.',
  'missing-export': 'The tests import `{name}`, which your code does not export.',
  'misspelt-export': 'The tests import `{name}`, but your code exports `{near}`. Rename it.',
  unexported:
    '`{name}` is there, but not exported by name. Put `export` before it, without `default`.',
  thrown: '{detail}',
  'values-differ': '{detail}',
  'did-not-throw': 'An error was expected, and none was thrown.',
  'wrong-error': '{detail}',
  'assertion-failed': '{detail}',
  'unexpected-promise':
    'The test got a promise where it expected a value. Is an `await` missing, or an `async` one too many?',
  'never-settled':
    'A promise never settles: nothing is left that could resolve or reject it. Does every path call `resolve` or `reject`?',
  'unhandled-rejection':
    'A promise was rejected, and nothing handled it: {detail}. Is an `await` or a `catch` missing?',
  uncaught: 'A timer’s callback threw, and nothing could catch it: {detail}',
  'stack-overflow':
    'Stack overflow: a function keeps calling itself. Does the recursion reach its base case?',
  'test-timeout': 'Still waiting after {limitMs} ms, which is the time limit.',
  'hidden-timeout': 'A hidden test was still waiting at its time limit.',
  'cpu-limit': 'Stopped at the limit of {limitMs} ms of CPU time. Is there an endless loop?',
  'reduced-cpu-limit':
    'Stopped after {limitMs} ms of CPU time: the limit is lower once other tests have hit one.',
  'endless-loop':
    'Stuck in the same loop as an earlier test. No test gets to the end of that loop.',
  'run-cut-short':
    'Two tests hit a limit, so this run stopped there. Submitting gives the tests more time.',
  'too-many-stops': '{limit} tests hit a limit, so the others were not run.',
  'output-flood':
    'Your code printed too much to show, so its output is cut. Is there a `console.log` in a loop?',
  'cpu-budget': 'The tests together went over the limit of {limitMs} ms of CPU time.',
  'memory-limit': 'Stopped at the memory limit of {limitMb} MB. Is something growing without end?',
  crashed: 'Your code asked more of the JavaScript engine than it can give, and was stopped.',
  'test-missing': 'This test runs with the reference solution, but did not with yours.',
  'ended-early': 'The test ended before it reached any of its assertions.',
  'rejects-right-code':
    '“{test}” fails on the right code. No bug counts until all your tests pass on it.',
  'no-own-tests': 'Your file has no test that runs. Write one with `test(…)`.',
  'bug-missed': 'All your tests pass on this bug.',
  'reference-fails': 'The reference solution does not pass “{test}”: {detail}',
  'no-tests': 'The exercise has no test to run.',
};

export type MessageCode = keyof typeof ENGLISH;

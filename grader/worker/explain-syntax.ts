import { isBuiltin } from 'node:module';
import { explain, type Explanation } from '../schemas/messages.ts';
import type { Diagnostic } from '../schemas/verdict.ts';
import type { Position } from './position.ts';
import { findFence, findUnpaired } from './scan-source.ts';
import { INVISIBLE, showInvisible } from './show-invisible.ts';

const PYTHON_LINES: [pattern: RegExp, python: string, typescript: string][] = [
  [/^\s*(export\s+)?(async\s+)?def\s+\w+\s*\(/, 'def name(…):', 'function name(…) { … }'],
  [/^\s*elif\b/, 'elif …:', 'else if (…) { … }'],
  [/^\s*(if|while)\s+[^(].*:\s*$/, 'if …:', 'if (…) { … }'],
  [/^\s*for\s+\w+(\s*,\s*\w+)*\s+in\s.*:\s*$/, 'for x in xs:', 'for (const x of xs) { … }'],
  [/^\s*(try|except\b.*):\s*$/, 'try: … except:', 'try { … } catch (error) { … }'],
  [/^\s*class\s+\w+(\(.*\))?:\s*$/, 'class Name:', 'class Name { … }'],
  [/^\s*from\s+[\w.]+\s+import\s/, 'from module import name', "import { name } from 'module'"],
  [/^\s*raise\s+\w/, 'raise Error(…)', 'throw new Error(…)'],
  [/^\s*#\s/, '# comment', '// comment'],
  [/\blambda\s[\w\s,]*:/, 'lambda x: …', '(x) => …'],
];

/** A stray fence or bracket is the one thing to mend, wherever the parser gave up. */
export function explainSyntaxErrors(text: string, errors: Diagnostic[]): Diagnostic[] {
  const fence = findFence(text);
  if (fence) return [{ ...explain('markdown-fence'), ...fence }];
  const { code, params, line = 1 } = errors[0] ?? {};
  const isLost =
    code === 'syntax-error' && !/^(Unterminated|Invalid Char)/.test(`${params?.detail}`);
  const unpaired = isLost ? findUnpaired(text) : undefined;
  if (!unpaired || unpaired.line > line) return errors;
  const { sign, ...position } = unpaired;
  const problem = '([{'.includes(sign) ? 'unclosed-bracket' : 'unopened-bracket';
  return [{ ...explain(problem, { bracket: sign }), ...position }];
}

/** Names the likely cause of a syntax error, from the line that it is on. */
export function explainSyntaxError(detail: string, text: string, position: Position): Diagnostic {
  const line = (text.split(/\r\n?|\n/)[position.line - 1] ?? '').slice(0, 1000);
  const near = line.slice(Math.max(0, position.column - 2), position.column + 1);

  const quote =
    /[‘’“”«»„]/.exec(near)?.[0] ??
    (detail.includes('Unterminated') ? /[’”]/.exec(line)?.[0] : undefined);
  if (quote) return { ...explain('curly-quote', { character: quote }), ...position };

  const invisible = line.charAt(position.column - 1).match(INVISIBLE)?.[0];
  if (invisible && /\S/.test(invisible))
    return {
      ...explain('invisible-character', { character: showInvisible(invisible) }),
      ...position,
    };

  if (line.charAt(position.column - 1) === '@') return { ...explain('decorator'), ...position };

  const [, python, typescript] = PYTHON_LINES.find(([pattern]) => pattern.test(line)) ?? [];
  if (python && typescript) return { ...explain('python', { python, typescript }), ...position };

  return { ...explain('syntax-error', { detail: detail.slice(0, 500) }), ...position };
}

export function explainImport(
  specifier: string,
  offered: string[],
  mayAddFiles: boolean,
): Explanation {
  const name = specifier.slice(0, 200);
  if (isBuiltin(specifier)) return explain('node-only', { name, offered: listOffered(offered) });
  if (mayAddFiles && specifier.startsWith('.')) return explain('no-such-file', { specifier: name });
  return explain(offered.length > 0 ? 'import-refused' : 'no-imports', {
    specifier: name,
    offered: listOffered(offered),
  });
}

export function listOffered(offered: string[]): string {
  return offered.map((specifier) => `\`${specifier}\``).join(', ') || '—';
}

import { isBuiltin } from 'node:module';
import { explain } from '../schemas/messages.ts';
import type { Diagnostic } from '../schemas/verdict.ts';
import { INVISIBLE, showInvisible } from './show-invisible.ts';
import type { Position, Transpiled } from './transpile.ts';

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

  const [, python, typescript] = PYTHON_LINES.find(([pattern]) => pattern.test(line)) ?? [];
  if (python && typescript) return { ...explain('python', { python, typescript }), ...position };

  return { ...explain('syntax-error', { detail: detail.slice(0, 500) }), ...position };
}

export function explainImport(
  specifier: string,
  offered: string[],
  learner: Transpiled,
): Diagnostic {
  const name = specifier.slice(0, 200);
  const position = learner.find(new RegExp(`["'\`]${RegExp.escape(name)}`));
  if (isBuiltin(specifier))
    return { ...explain('node-only', { name, offered: listOffered(offered) }), ...position };
  return {
    ...explain(offered.length > 0 ? 'import-refused' : 'no-imports', {
      specifier: name,
      offered: listOffered(offered),
    }),
    ...position,
  };
}

export function listOffered(offered: string[]): string {
  return offered.map((specifier) => `\`${specifier}\``).join(', ') || '—';
}

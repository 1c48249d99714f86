import type { Grader, GradeRequest } from '../grader-types.ts';
import { resolveAnswer } from '../schemas/answer.ts';
import type { Verdict } from '../schemas/verdict.ts';
import { causeFirst } from './add-types.ts';

const MAX_SHOWN = 5;

/**
 * Adds the type errors of failing code to its diagnostics. No status changes, and code that passes
 * is not checked. Never rejects.
 */
export async function withTypeErrors(
  grader: Pick<Grader, 'typecheck'>,
  request: GradeRequest,
  verdict: Verdict,
): Promise<Verdict> {
  const { bundle, owner, background } = request;
  const { status, diagnostics } = verdict;
  const hasRunAndFailed = ['failed', 'timeout', 'out-of-memory'].includes(status);
  // A fence makes nonsense of the rest, and the others show that types have been checked already.
  const isExplained = diagnostics.some(({ code }) =>
    ['markdown-fence', 'type-error', 'types-too-complex'].includes(code),
  );
  if (!hasRunAndFailed || isExplained || bundle.manifest.typecheck === 'strict') return verdict;

  const found = await grader
    .typecheck(bundle, resolveAnswer(bundle, request), { owner, background })
    .catch(() => []);
  const errors = found.filter(({ code, file }) => code === 'type-error' && !file);
  return { ...verdict, diagnostics: causeFirst(verdict, errors.slice(0, MAX_SHOWN)) };
}

import { LRUCache } from 'lru-cache';
import type { Grader } from '../grader.ts';
import type { Bundle } from '../schemas/bundle.ts';
import { layoutOf } from '../schemas/layout.ts';
import type { Text } from '../schemas/text.ts';
import { faultOf, type Verdict } from '../schemas/verdict.ts';
import { failsOtherwise, isFailure, partialMatches } from './partial-matches.ts';
import { answersLike, wrongAnswersOf, type GradedAnswer } from './wrong-answers.ts';

const CACHED_VERSIONS = 500;

const cache = new LRUCache<string, Promise<GradedAnswer[]>>({ max: CACHED_VERSIONS });

interface Advised {
  name: string;
  advice: Text;
}

/**
 * The known mistake whose results are a learner's, test for test, if it carries advice. Nothing when
 * the starter or a second mistake gives those results too. A version's first call grades its
 * mistakes. Never rejects.
 */
export async function matchingMistake(
  grader: Pick<Grader, 'grade'>,
  bundle: Bundle,
  verdict: Verdict,
): Promise<Advised | undefined> {
  const match = soleMatch(verdict, await answersToCompare(grader, bundle, verdict));
  return match && advised(bundle, match)[0];
}

/** `exact` is told as a fact, and `partial` as possibilities. */
export async function adviceOn(
  grader: Pick<Grader, 'grade'>,
  bundle: Bundle,
  verdict: Verdict,
): Promise<{ exact?: Advised; partial: Advised[] }> {
  const answers = await answersToCompare(grader, bundle, verdict);
  const match = soleMatch(verdict, answers);
  if (match && !failsOtherwise(verdict, match)) {
    return { exact: advised(bundle, match)[0], partial: [] };
  }
  const suspects = match ? [match] : partialMatches(verdict, answers);
  return { partial: suspects.flatMap((answer) => advised(bundle, answer)) };
}

function soleMatch(verdict: Verdict, answers: GradedAnswer[]): GradedAnswer | undefined {
  const [match, rival] = answersLike(verdict, answers);
  return match?.name && !rival ? match : undefined;
}

function advised({ manifest }: Bundle, { name = '' }: GradedAnswer): Advised[] {
  const advice = manifest.mistakes[name]?.advice;
  return advice ? [{ name, advice }] : [];
}

/** None where there is no advice to give. */
async function answersToCompare(
  grader: Pick<Grader, 'grade'>,
  bundle: Bundle,
  verdict: Verdict,
): Promise<GradedAnswer[]> {
  const { mistakes } = bundle.manifest;
  // Where the learner writes the tests, each bug's result carries its own advice.
  const hasAdvice = !layoutOf(bundle).bugs && Object.values(mistakes).some(({ advice }) => advice);
  if (!hasAdvice || faultOf(verdict) !== 'learner' || !verdict.tests.some(isFailure)) return [];
  const grading = cache.get(bundle.hash) ?? gradeAnswers(grader, bundle);
  cache.set(bundle.hash, grading);
  return grading;
}

async function gradeAnswers(
  grader: Pick<Grader, 'grade'>,
  bundle: Bundle,
): Promise<GradedAnswer[]> {
  const answers: GradedAnswer[] = [];
  for (const { name, files } of wrongAnswersOf(bundle)) {
    // Not in the background: a learner is waiting, and a busy queue would starve them.
    const verdict = await grader.grade({ bundle, files, owner: bundle.hash });
    if (faultOf(verdict) === 'platform') {
      cache.delete(bundle.hash);
      return [];
    }
    const tests = verdict.tests.map(({ output, trace, ...test }) => test);
    answers.push({ name, verdict: { tests } });
  }
  return answers;
}

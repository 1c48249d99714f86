import { z } from 'zod';
import { problemAt, type Locate, type Place, type Problem } from '../schemas/problem.ts';
import type { ProblemCode } from '../schemas/problems.en.ts';
import { suggest } from './suggest.ts';

type Issue = z.core.$ZodIssue;

/** An author who has mended these is shown the next ones. */
export const MOST_EXPLAINED = 20;

const EXPECTED: Record<string, ProblemCode> = {
  string: 'expected-string',
  number: 'expected-number',
  int: 'expected-integer',
  array: 'expected-list',
  boolean: 'expected-boolean',
};

/** zod's issues as an author needs them: by line, each with its remedy. */
export function explainIssues(issues: Issue[], schema: z.ZodType, locate: Locate): Problem[] {
  const problems = issues.slice(0, MOST_EXPLAINED).flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return explainValue(issue, locate(...issue.path));
    const known = keysAt(schema, issue.path);
    const keys = issue.keys.slice(0, MOST_EXPLAINED);
    return keys.map((key) => explainKey(key, known, locate(...issue.path, key)));
  });
  const misspelt = new Set(problems.map(({ params }) => params.suggestion));
  return problems
    .filter(({ code, params }) => code !== 'missing-key' || !misspelt.has(params.key))
    .sort((first, second) => first.line - second.line);
}

function explainKey(key: string, keys: string[], place: Place): Problem {
  const suggestion = suggest(key, keys);
  return suggestion
    ? problemAt(place, 'misspelt-key', { key, suggestion })
    : problemAt(place, 'unknown-key', { key, choices: keys.join(', ') });
}

function explainValue(issue: Issue, place: Place): Problem {
  const key = issue.path.findLast((step) => typeof step === 'string') ?? place.file;
  if (issue.input === undefined && issue.path.at(-1) === key) {
    return problemAt(place, 'missing-key', { key });
  }
  const value = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input ?? null);
  switch (issue.code) {
    case 'invalid_type':
      return problemAt(place, EXPECTED[issue.expected] ?? 'expected-map', { key });
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const suggestion = suggest(value, choices);
      return suggestion
        ? problemAt(place, 'misspelt-value', { key, value, suggestion })
        : problemAt(place, 'unknown-value', { key, value, choices: choices.join(', ') });
    }
    case 'invalid_format':
      return problemAt(place, 'expected-slug', { value });
    case 'too_small':
      return issue.origin === 'string'
        ? problemAt(place, 'expected-string', { key })
        : problemAt(place, 'too-small', { key, limit: Number(issue.minimum) });
    case 'too_big':
      return issue.origin === 'string'
        ? problemAt(place, 'expected-slug', { value })
        : problemAt(place, 'too-big', { key, limit: Number(issue.maximum) });
    default:
      return problemAt(place, 'expected-text', { key });
  }
}

function keysAt(schema: z.ZodType, path: PropertyKey[]): string[] {
  let node: z.core.JSONSchema.JSONSchema = z.toJSONSchema(schema, { io: 'input' });
  for (const step of path) {
    node = (node.properties?.[String(step)] ??
      node.items ??
      node.additionalProperties) as typeof node;
  }
  return Object.keys(node.properties ?? {});
}

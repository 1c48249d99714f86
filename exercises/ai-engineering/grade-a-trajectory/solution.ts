export interface Call {
  name: string;
  arguments: Record<string, unknown>;
}

export interface Run {
  calls: Call[];
  answer: string;
}

export interface Expected extends Run {
  ordered?: boolean;
}

export interface Grade {
  passed: boolean;
  answerOk: boolean;
  missing: Call[];
  extra: Call[];
}

export function gradeRun(run: Run, expected: Expected): Grade {
  const answerOk = run.answer.trim().toLowerCase() === expected.answer.trim().toLowerCase();

  const missing: Call[] = [];
  const extra = [...run.calls];
  for (const wanted of expected.calls) {
    const index = extra.findIndex((call) => equal(call, wanted));
    // A paired call is taken out, so that it can't stand for a second one.
    if (index >= 0) extra.splice(index, 1);
    else missing.push(wanted);
  }

  const callsOk = expected.ordered
    ? equal(run.calls, expected.calls)
    : missing.length === 0 && extra.length === 0;
  return { passed: answerOk && callsOk, answerOk, missing, extra };
}

function equal(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => equal(a[key], b[key]))
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

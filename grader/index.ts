export { createGrader } from './grader.ts';
export type { Grader, GradeRequest, GraderOptions, GraderStatus, Outline } from './grader.ts';
export { redactVerdict } from './redact-verdict.ts';
export type { Bundle } from './schemas/bundle.ts';
export type { Diagnostic, TestResult, Verdict } from './schemas/verdict.ts';
export * from './exercises/course.ts';
export { formatProblem, InvalidFilesError, type Problem } from './exercises/problem.ts';
export { editorTypes, type EditorTypes } from './typecheck/editor-types.ts';
export { matchingMistake } from './check/matching-mistake.ts';

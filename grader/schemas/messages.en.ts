export const ENGLISH = {
  'type-error': 'Type error: {detail}',
  'platform-fault': 'The grader failed, through no fault of yours. Try again.',
  'exercise-fault': 'This exercise is broken, through no fault of yours. Tell its author.',
  'unsupported-api': 'The tests use {api}, which the grader does not offer.',
};

export type MessageCode = keyof typeof ENGLISH;

export const ENGLISH = {
  'type-error': 'Type error: {detail}',
  'types-too-complex':
    'Checking your types took too much time or memory. Simplify the most deeply nested or recursive ones.',
  'platform-fault': 'The grader failed, through no fault of yours. Try again.',
  'exercise-fault': 'This exercise is broken, through no fault of yours. Tell its author.',
  'unsupported-api': 'The tests use {api}, which the grader does not offer.',
};

export type MessageCode = keyof typeof ENGLISH;

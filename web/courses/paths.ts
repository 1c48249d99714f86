export const coursePath = (course: string): string => `/courses/${course}`;

export const lessonPath = (course: string, chapter: string): string =>
  `${coursePath(course)}/chapters/${chapter}`;

export const exercisePath = (course: string, slug: string): string =>
  `${coursePath(course)}/exercises/${slug}`;

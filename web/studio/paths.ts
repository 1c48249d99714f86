export const studioCoursePath = (course: string): string => `/studio/${course}`;

export const studioExercisePath = (course: string, slug: string): string =>
  `${studioCoursePath(course)}/${slug}`;

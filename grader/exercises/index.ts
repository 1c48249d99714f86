export { buildCourse, type Chapter, type Course } from './build-course.ts';
export { buildExercise, statementsOf } from './exercise.ts';
export { loadCourse, loadCourses, loadExercise } from './load.ts';

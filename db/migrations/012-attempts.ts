// `recordGrading` marks an attempt, by the same code as a regrade's preview.
export default `
drop trigger gradeAttempt;
`;

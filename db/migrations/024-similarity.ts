// No fingerprint is stored, and a pair goes with either of its submissions.
export default `
create table comparisons (
  assignedExerciseId integer primary key references assignedExercises on delete cascade,
  versionId integer not null references versions,
  comparedAt text not null,
  attemptIds text not null,
  answerCount integer not null,
  earlierCount integer not null,
  shortCount integer not null,
  isTooShort integer not null,
  unparsed text not null
) strict;

create table similarPairs (
  assignedExerciseId integer not null references comparisons on delete cascade,
  submissionId text not null references submissions on delete cascade,
  otherId text references submissions on delete cascade,
  score real not null,
  matches text not null
) strict;
create index similarPairsByExercise on similarPairs (assignedExerciseId);
create index similarPairsBySubmission on similarPairs (submissionId);
create index similarPairsByOther on similarPairs (otherId);
`;

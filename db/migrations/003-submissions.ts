export default `
create table submissions (
  id text primary key,
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  versionId integer not null references versions,
  gradingId integer references gradings,
  idempotencyKey text,
  receivedAt text not null,
  code text not null
) strict;
create index submissionsByUser on submissions (userId, exerciseId, receivedAt);
create index submissionsByGrading on submissions (gradingId);
create unique index submissionsByKey on submissions (userId, idempotencyKey)
  where idempotencyKey is not null;

create table gradings (
  id integer primary key,
  submissionId text not null references submissions on delete cascade,
  versionId integer not null references versions,
  status text not null,
  gradedAt text not null,
  verdict text not null
) strict;
create index gradingsBySubmission on gradings (submissionId);
`;

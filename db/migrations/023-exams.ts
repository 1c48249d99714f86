// `examDrafts` is apart from `drafts`, where a save after the end would replace what is to be handed in.
export default `
alter table assignments add column results text not null default 'at-once';
alter table assignments add column resultsReleased integer not null default 0;
alter table assignments add column answersReleased integer not null default 0;
alter table assignments add column hints integer not null default 1;
alter table assignments add column tryIt integer not null default 1;
alter table assignments add column earlierDrafts integer not null default 1;
alter table assignments add column durationMinutes integer;
alter table assignments add column accessCode text;
alter table assignments add column extraMinutes integer not null default 0;

alter table classMembers add column timeFactor real not null default 1;
alter table extensions add column opensAt text;
alter table extensions add column extraMinutes integer not null default 0;

create table sittings (
  assignmentId integer not null references assignments on delete cascade,
  memberId integer not null references classMembers on delete cascade,
  startedAt text not null,
  savedAt text,
  primary key (assignmentId, memberId)
) strict, without rowid;
create index sittingsByMember on sittings (memberId);

create table examDrafts (
  assignedExerciseId integer not null references assignedExercises on delete cascade,
  userId text not null references users on delete cascade,
  savedAt text not null,
  code text not null,
  files text,
  primary key (assignedExerciseId, userId)
) strict;
create index examDraftsByUser on examDrafts (userId);

alter table submissions add column automatic integer not null default 0;
alter table submissions add column withheldBy integer references assignments on delete set null;
alter table submissions add column released integer not null default 0;
alter table submissions add column visibleVerdict text;
create index submissionsByWithholder on submissions (withheldBy, released) where withheldBy is not null;
`;

// An exercise has a row in `studioDrafts` only while its files differ from those being served.
export default `
alter table courses add column outlineOrigin text not null default 'folder';
alter table courses add column ownFiles text not null default '{}';
alter table versions add column publisherId text references users on delete set null;

create table studioDrafts (
  exerciseId integer primary key references exercises,
  title text not null,
  files text not null
) strict;

create table regrades (
  id integer primary key autoincrement,
  exerciseId integer not null references exercises,
  versionId integer not null references versions,
  status text not null,
  allowLosses integer not null default 0,
  startedAt text not null
) strict;
create unique index oneOpenRegrade on regrades (exerciseId) where status <> 'applied';

create table regradeItems (
  regradeId integer not null references regrades on delete cascade,
  submissionId text not null references submissions on delete cascade,
  state text not null default 'waiting',
  effect text,
  oldScore real,
  newScore real,
  oldPassed integer,
  newPassed integer,
  verdict text,
  primary key (regradeId, submissionId)
) strict;
create index regradeItemsByState on regradeItems (regradeId, state);
create index regradeItemsBySubmission on regradeItems (submissionId);
create index submissionsByExercise on submissions (exerciseId);
`;

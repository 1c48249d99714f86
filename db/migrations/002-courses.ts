export default `
create table courses (
  id integer primary key,
  slug text not null unique,
  origin text not null,
  title text not null,
  summary text,
  private integer not null default 0,
  archived integer not null default 0
) strict;

create table courseMembers (
  courseId integer not null references courses,
  userId text not null references users on delete cascade,
  role text not null check (role in ('learner', 'editor', 'owner')),
  primary key (courseId, userId)
) strict;
create index courseMembersByUser on courseMembers (userId);

create table chapters (
  id integer primary key,
  courseId integer not null references courses,
  slug text not null,
  origin text not null,
  position integer not null,
  title text not null,
  lesson text,
  unique (courseId, slug)
) strict;

create table exercises (
  id integer primary key,
  courseId integer not null references courses,
  slug text not null,
  chapterId integer references chapters on delete set null,
  position integer not null,
  folderVersionId integer references versions,
  studioVersionId integer references versions,
  versionId integer as (coalesce(studioVersionId, folderVersionId)),
  solverCount integer not null default 0,
  unique (courseId, slug)
) strict;

create table versions (
  id integer primary key,
  exerciseId integer not null references exercises,
  hash text not null,
  createdAt text not null,
  replacedAt text,
  manifest text not null,
  bundle text not null,
  unique (exerciseId, hash)
) strict;

create trigger versionsAreImmutable before update of exerciseId, hash, manifest, bundle on versions
begin
  select raise(abort, 'A version is immutable');
end;

create trigger dateReplacedVersion after update of folderVersionId, studioVersionId on exercises
when old.versionId is not new.versionId
begin
  update versions set replacedAt = strftime('%Y-%m-%dT%H:%M:%fZ') where id = old.versionId;
  update versions set replacedAt = null where id = new.versionId;
end;

create table openedHints (
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  position integer not null,
  openedAt text not null,
  primary key (userId, exerciseId, position)
) strict, without rowid;
`;

// Marks hang on a class's member, never on a user or a submission, so they outlive an account.
// For the same reason an attempt keeps its own copy of what its grading in force is worth.
export default `
create table classes (
  id integer primary key autoincrement,
  name text not null,
  timeZone text not null,
  joinToken text unique,
  archived integer not null default 0,
  createdAt text not null
) strict;

create table classStaff (
  classId integer not null references classes,
  userId text not null references users on delete cascade,
  role text not null check (role in ('assistant', 'owner')),
  primary key (classId, userId)
) strict;
create index classStaffByUser on classStaff (userId);

create table classMembers (
  id integer primary key autoincrement,
  classId integer not null references classes,
  userId text references users on delete set null,
  name text not null,
  email text,
  identifiers text not null default '{}',
  joinedAt text,
  removed integer not null default 0,
  unique (classId, userId)
) strict;
create index classMembersByUser on classMembers (userId);

create table assignments (
  id integer primary key autoincrement,
  classId integer not null references classes,
  title text not null,
  opensAt text not null,
  deadline text not null check (deadline > opensAt),
  latePenaltyPercent real,
  attemptLimit integer,
  scoring text not null,
  solutionsReleased integer not null default 0
) strict;
create index assignmentsByClass on assignments (classId);

create table assignedExercises (
  id integer primary key autoincrement,
  assignmentId integer not null references assignments on delete cascade,
  exerciseId integer not null references exercises,
  versionId integer not null references versions,
  position integer not null,
  points real not null,
  unique (assignmentId, exerciseId)
) strict;

create table extensions (
  assignmentId integer not null references assignments on delete cascade,
  memberId integer not null references classMembers on delete cascade,
  deadline text,
  extraAttempts integer not null,
  primary key (assignmentId, memberId)
) strict, without rowid;

create table attempts (
  id integer primary key,
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  submissionId text unique references submissions on delete set null,
  receivedAt text not null,
  spent integer not null default 1,
  status text,
  passedShare real not null default 0,
  failedTests text not null default '[]'
) strict;
create index attemptsByCell on attempts (assignedExerciseId, memberId, receivedAt);
create index attemptsByMember on attempts (memberId);

create trigger gradeAttempt after update of gradingId on submissions
when new.gradingId is not null
begin
  update attempts set
    status = grading.status,
    spent = spent and grading.status in ('passed', 'failed', 'timeout', 'out-of-memory'),
    (passedShare, failedTests) = (
      select
        coalesce(total(weight) filter (where outcome = 'passed') / total(weight), 0),
        json_group_array(name) filter (where outcome in ('failed', 'timeout'))
      from (
        select test.value ->> 'name' as name, test.value ->> 'status' as outcome, coalesce((
          select value ->> 'weight' from json_each(version.manifest, '$.tests')
          where key = test.value ->> 'name'
        ), 1) as weight
        from json_each(grading.verdict, '$.tests') as test
      ) where outcome <> 'skipped'
    )
  from gradings as grading join versions as version on version.id = grading.versionId
  where attempts.submissionId = new.id and grading.id = new.gradingId;
end;

create table overrides (
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  score real not null,
  reason text not null,
  author text not null,
  createdAt text not null,
  primary key (assignedExerciseId, memberId)
) strict, without rowid;

create table comments (
  id integer primary key autoincrement,
  assignedExerciseId integer not null references assignedExercises,
  memberId integer not null references classMembers,
  text text not null,
  author text not null,
  createdAt text not null
) strict;
create index commentsByCell on comments (assignedExerciseId, memberId);
`;

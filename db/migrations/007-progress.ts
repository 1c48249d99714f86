// `awardBoards` names the four boards that an award counts on. Its week is that of the submission's
// receipt, so a regrade or a reversal changes the week in which the work was done.
export default `
alter table users add column timeZone text;
alter table users add column onLeaderboards integer not null default 1;

drop view rankedUsers;
create view rankedUsers as
select id, name from users where role = 'learner' and not disabled and onLeaderboards;

create view awardBoards as
select awards.id, awards.userId, awards.xp, awards.awardedAt,
  iif(kinds.column1, 'course:' || exercises.courseId, 'overall')
    || iif(kinds.column2, '@' || date(receivedAt, '-6 days', 'weekday 1'), '') as board
from awards
join awards as earned on earned.id = coalesce(awards.reversesId, awards.id)
join submissions on submissions.id = earned.submissionId
join exercises on exercises.id = awards.exerciseId
cross join (values (0, 0), (0, 1), (1, 0), (1, 1)) as kinds
where awards.xp <> 0 and board is not null;

drop trigger addToOverallStanding;
create trigger addToStandings after insert on awards
begin
  insert into standings
  select userId, board, xp, exists (select 1 from rankedUsers where id = new.userId), awardedAt
  from awardBoards where id = new.id
  on conflict do update set xp = xp + excluded.xp, reachedAt = excluded.reachedAt;
end;

insert into standings
select userId, board, sum(xp), userId in (select id from rankedUsers), max(awardedAt)
from awardBoards where board <> 'overall' group by userId, board;

create table drafts (
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  writer text not null,
  sequence integer not null,
  setAside text,
  savedAt text not null,
  seen text not null,
  code text not null,
  primary key (userId, exerciseId, writer)
) strict;
`;

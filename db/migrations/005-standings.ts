// Totals of the ledger, by leaderboard. `tallies` counts the learners at each total, so that a rank
// is a sum over the distinct totals above it, however many learners there are.
export default `
create view rankedUsers as select id, name from users where role = 'learner' and not disabled;

create table standings (
  userId text not null references users on delete cascade,
  board text not null,
  xp integer not null,
  ranked integer not null,
  reachedAt text not null,
  primary key (userId, board)
) strict, without rowid;
create index standingsByXp on standings (board, ranked, xp desc, reachedAt);

create table tallies (
  board text not null,
  xp integer not null,
  learners integer not null,
  primary key (board, xp)
) strict, without rowid;

create trigger addToOverallStanding after insert on awards when new.xp <> 0
begin
  insert into standings values (
    new.userId, 'overall', new.xp,
    exists (select 1 from rankedUsers where id = new.userId), new.awardedAt
  ) on conflict do update set xp = xp + excluded.xp, reachedAt = excluded.reachedAt;
end;

create trigger rankUser after update on users
begin
  update standings set ranked = exists (select 1 from rankedUsers where id = new.id)
  where userId = new.id;
end;

create trigger tallyNewStanding after insert on standings
begin
  insert into tallies values (new.board, new.xp, new.ranked)
  on conflict do update set learners = learners + new.ranked;
end;

create trigger tallyChangedStanding after update on standings
begin
  update tallies set learners = learners - old.ranked where (board, xp) = (old.board, old.xp);
  insert into tallies values (new.board, new.xp, new.ranked)
  on conflict do update set learners = learners + new.ranked;
end;

create trigger tallyDeletedStanding after delete on standings
begin
  update tallies set learners = learners - old.ranked where (board, xp) = (old.board, old.xp);
end;
`;

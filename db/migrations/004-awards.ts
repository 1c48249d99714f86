// `solves` holds the awards that stand. Its primary key is what makes XP come once.
export default `
create table awards (
  id integer primary key,
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  submissionId text not null references submissions,
  xp integer not null,
  reversesId integer unique references awards,
  awardedAt text not null,
  check (xp >= 0 or reversesId is not null)
) strict;
create index awardsByUser on awards (userId);
create index awardsBySubmission on awards (submissionId);

create table solves (
  userId text not null references users on delete cascade,
  exerciseId integer not null references exercises,
  awardId integer not null unique references awards,
  primary key (userId, exerciseId)
) strict, without rowid;

create trigger awardsNeverChange before update on awards
begin
  select raise(abort, 'The ledger is append-only');
end;

create trigger awardsLeaveOnlyWithTheirUser before delete on awards
when exists (select 1 from users where id = old.userId)
begin
  select raise(abort, 'The ledger is append-only');
end;

create trigger applyAward after insert on awards when new.reversesId is null
begin
  insert into solves values (new.userId, new.exerciseId, new.id);
end;

create trigger applyReversal after insert on awards when new.reversesId is not null
begin
  select raise(abort, 'A reversal must mirror an award that stands') where not exists (
    select 1 from solves join awards on awards.id = solves.awardId
    where (solves.userId, solves.exerciseId, awards.id, awards.xp)
      = (new.userId, new.exerciseId, new.reversesId, -new.xp)
  );
  delete from solves where awardId = new.reversesId;
end;

create trigger countSolver after insert on solves
begin
  update exercises set solverCount = solverCount + 1 where id = new.exerciseId;
end;

create trigger uncountSolver after delete on solves
begin
  update exercises set solverCount = solverCount - 1 where id = old.exerciseId;
end;
`;

// What each account has stored, and how many changes it made in the latest minute.
// A regrade is not the learner's doing, so only a submission's first grading counts.
export default `
alter table submissions add column excess text;

create table allowances (
  userId text primary key references users (id) on delete cascade,
  bytes integer not null,
  minute text not null,
  sentInMinute integer not null
) strict, without rowid;

insert into allowances
select userId, sum(octet_length(code) + coalesce(octet_length(files), 0) + coalesce(octet_length(verdict), 0)), '', 0
from submissions left join gradings on gradings.id = gradingId
group by userId;

insert into allowances
select userId, sum(octet_length(code) + coalesce(octet_length(files), 0)), '', 0 from drafts group by userId
on conflict do update set bytes = bytes + excluded.bytes;

create trigger countDraft after insert on drafts begin
  insert into allowances values (new.userId, octet_length(new.code) + coalesce(octet_length(new.files), 0), '', 0)
  on conflict do update set bytes = bytes + excluded.bytes;
end;

create trigger countChangedDraft after update of code, files on drafts begin
  update allowances
  set bytes = bytes + octet_length(new.code) + coalesce(octet_length(new.files), 0)
    - octet_length(old.code) - coalesce(octet_length(old.files), 0)
  where userId = new.userId;
end;

create trigger countDeletedDraft after delete on drafts begin
  update allowances set bytes = bytes - octet_length(old.code) - coalesce(octet_length(old.files), 0)
  where userId = old.userId;
end;

create trigger countSubmission after insert on submissions begin
  insert into allowances
  values (new.userId, octet_length(new.code) + coalesce(octet_length(new.files), 0), substr(new.receivedAt, 1, 16), 1)
  on conflict do update set
    bytes = bytes + excluded.bytes,
    sentInMinute = iif(minute = excluded.minute, sentInMinute + 1, 1),
    minute = excluded.minute;
end;

create trigger countGrading after update of gradingId on submissions
when old.gradingId is null and new.gradingId is not null begin
  update allowances
  set bytes = bytes + (select octet_length(verdict) from gradings where id = new.gradingId)
  where userId = new.userId;
end;
`;

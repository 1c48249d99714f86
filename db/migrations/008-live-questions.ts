export default `
create table liveQuestions (
  id integer primary key,
  userId text not null references users on delete cascade,
  day text not null,
  tokens integer
) strict;
create index liveQuestionsByUser on liveQuestions (userId, day);
`;

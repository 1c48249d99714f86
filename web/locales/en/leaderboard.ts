export const leaderboard = {
  title: 'Leaderboard',
  text: 'Each exercise earns its XP once. Equal XP shares a rank.',
  rank: 'Rank',
  learner: 'Learner',
  xp: 'Experience',
  you: 'You',
  empty: 'Nobody has XP yet',
  emptyText: 'Solve an exercise and first place is yours.',
  start: 'Pick an exercise',
};

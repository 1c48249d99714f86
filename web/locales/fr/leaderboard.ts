import type { leaderboard as english } from '../en/leaderboard.ts';
import type { Translation } from '../translation.ts';

export const leaderboard: Translation<typeof english> = {
  title: 'Classement',
  text: 'Un exercice ne rapporte de l’XP qu’une fois. Les ex æquo partagent le même rang.',
  rank: 'Rang',
  learner: 'Apprenant',
  xp: 'Expérience',
  you: 'Vous',
  empty: 'Personne n’a encore d’XP',
  emptyText: 'Résolvez un exercice et la première place est à vous.',
  start: 'Choisir un exercice',
};

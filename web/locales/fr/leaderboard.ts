import type { leaderboard as english } from '../en/leaderboard.ts';
import type { Translation } from '../translation.ts';

export const leaderboard: Translation<typeof english> = {
  title: 'Classement',
  text: 'Un exercice ne rapporte de l’XP qu’une fois. Les ex æquo partagent le même rang.',
  period: 'Période',
  periods: {
    'all-time': 'Depuis le début',
    week: 'Cette semaine',
  },
  course: 'Cours',
  allCourses: 'Tous les cours',
  class: 'Classe',
  everyone: 'Tout le monde',
  place: 'Votre rang : {{rank, number}} sur {{total, number}}',
  ranked_one: '{{count, number}} apprenant a de l’XP',
  ranked_other: '{{count, number}} apprenants ont de l’XP',
  sinceStart: 'Toute l’XP gagnée depuis le début compte ici.',
  endsAt: 'Une nouvelle semaine commence le {{at, datetime(dateStyle: full; timeStyle: short)}}.',
  rank: 'Rang',
  number: '{{rank, number}}',
  learner: 'Apprenant',
  xp: 'Expérience',
  you: 'Vous',
  staff: 'Les enseignants et les administrateurs ne sont pas classés.',
  hidden: 'Vous avez choisi de ne pas figurer aux classements. Vous gagnez toujours de l’XP.',
  choose: 'Changer votre nom affiché ou votre présence aux classements',
  empty: 'Personne n’a encore d’XP',
  emptyWeek: 'Personne n’a gagné d’XP cette semaine',
  emptyText: 'Résolvez un exercice et la première place est à vous.',
  start: 'Choisir un exercice',
};

import type { progress as english } from '../en/progress.ts';
import type { Translation } from '../translation.ts';

export const progress: Translation<typeof english> = {
  resume: {
    started: 'Reprenez où vous en étiez',
    next: 'À suivre',
    first: 'Commencez ici',
    start: 'Commencer',
  },
  statuses: {
    new: 'Pas commencé',
    started: 'En cours',
    solved: 'Résolu',
  },
  filter: {
    search: 'Rechercher',
    searchHint: 'Titre, chapitre ou étiquette',
    status: 'État',
    difficulty: 'Difficulté',
    tag: 'Étiquette',
    any: 'Tout',
    found_one: '{{count}} exercice trouvé',
    found_other: '{{count}} exercices trouvés',
    clear: 'Effacer les filtres',
    none: 'Essayez d’autres mots ou moins de filtres',
  },
  profileText: 'Votre progression. Personne d’autre ne voit cette page.',
  level: 'Niveau {{number}}',
  toNextLevel: 'Encore {{amount, number}} XP avant le niveau {{number}}',
  solved: 'Résolus',
  exercises_one: '{{count, number}} exercice',
  exercises_other: '{{count, number}} exercices',
  streak: {
    title: 'Série',
    days_one: '{{count}} jour',
    days_other: '{{count}} jours',
    start: 'Soumettez du code pour la lancer',
    keep: 'Soumettez aujourd’hui pour la garder',
    done: 'Aujourd’hui est compté',
    longest_one: 'Meilleure série : {{count}} jour',
    longest_other: 'Meilleure série : {{count}} jours',
  },
  calendar: {
    title: 'Activité',
    day_one: '{{date}} : {{count}} soumission',
    day_other: '{{date}} : {{count}} soumissions',
    summary_one: '{{count}} jour d’activité en un an. Fuseau horaire : {{timeZone}}.',
    summary_other: '{{count}} jours d’activité en un an. Fuseau horaire : {{timeZone}}.',
    less: 'Moins',
    more: 'Plus',
  },
  badgeCount: 'Badges : {{earned}} sur {{total}}',
  seeProfile: 'Votre profil',
  badgesTitle: 'Badges',
  earned: 'Obtenu',
  badges: {
    'first-pass': {
      name: 'Première réussite',
      text: 'Résolvez un exercice.',
    },
    'first-try': {
      name: 'Du premier coup',
      text: 'Résolvez {{goal}} exercices dès la première soumission.',
    },
    comeback: {
      name: 'Persévérance',
      text: 'Résolvez un exercice après trois soumissions en échec.',
    },
    unaided: {
      name: 'Sans aide',
      text: 'Résolvez un exercice avancé sans indice.',
    },
    week: {
      name: 'Semaine complète',
      text: 'Soumettez du code {{goal}} jours de suite.',
    },
    chapter: {
      name: 'Chapitre bouclé',
      text: 'Résolvez tous les exercices d’un chapitre.',
    },
    course: {
      name: 'Cours terminé',
      text: 'Résolvez tous les exercices d’un cours.',
    },
  },
};

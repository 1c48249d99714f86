import type { exercise as english } from '../en/exercise.ts';
import type { Translation } from '../translation.ts';

export const exercise: Translation<typeof english> = {
  neighbours: 'Autres exercices',
  previous: 'Précédent',
  next: 'Suivant',
  statement: 'Énoncé',
  resizeStatement: 'Largeur de l’énoncé',
  resizeEditor: 'Hauteur de l’éditeur',
  solvers_zero: 'Personne ne l’a encore résolu',
  solvers_one: 'Résolu par {{count, number}} personne',
  solvers_other: 'Résolu par {{count, number}} personnes',
  buildsOn: 'Cet exercice s’appuie sur',
  usesReference:
    'L’import de {{path}} exécute la solution de référence, pas la vôtre : une erreur passée ne vous suivra pas ici.',
  limits: 'Limites : {{seconds, number}} s de CPU par test, {{memory, number}} Mo de mémoire.',
  strictTypes: 'Une erreur de type fait échouer cet exercice.',
  hints: 'Indices',
  hintsLeft_zero: 'Tous affichés',
  hintsLeft_one: '{{count}} restant',
  hintsLeft_other: '{{count}} restants',
  openHint: 'Afficher un indice',
  openedHints: 'Indices affichés',
  yourCode: 'Votre code',
  run: 'Exécuter',
  submit: 'Soumettre',
  reset: 'Revenir au code de départ',
  resetAction: 'Réinitialiser',
  resetText: 'Votre code sera remplacé. Ce que vous avez écrit restera dans l’historique.',
  noTypes:
    'Les types n’ont pas pu être chargés : l’éditeur ne signale pas les erreurs de type. Vous pouvez tout de même exécuter votre code.',
  solved: 'Exercice résolu !',
  upNext: 'À suivre : {{title}}',
  lastOne: 'C’était le dernier exercice du cours.',
  seeLeaderboard: 'Voir le classement',
  nextExercise: 'Exercice suivant',
  backToCourse: 'Retour au cours',
};

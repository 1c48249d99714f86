import type { similarity as english } from '../en/similarity.ts';
import type { Translation } from '../translation.ts';

export const similarity: Translation<typeof english> = {
  compare: 'Comparer les réponses',
  compareAgain: 'Comparer à nouveau',
  download: 'Télécharger les tentatives',
  evidence:
    'Un code similaire invite à regarder de plus près, mais ne prouve rien. Aucune note ne change, et les apprenants ne voient rien de tout cela.',
  notCompared: 'Pas encore de comparaison.',
  running: 'Comparaison en cours. La correction passe d’abord, et vous pouvez quitter cette page.',
  retrying:
    'La comparaison a échoué et sera relancée. Un administrateur peut en voir la cause dans État du serveur.',
  answers_one: '{{count, number}} réponse comparée',
  answers_other: '{{count, number}} réponses comparées',
  earlier_one: '{{count, number}} autre issue des classes précédentes',
  earlier_other: '{{count, number}} autres issues des classes précédentes',
  changed_one:
    '{{count, number}} réponse est nouvelle ou a changé depuis. Comparez à nouveau pour en tenir compte.',
  changed_other:
    '{{count, number}} réponses sont nouvelles ou ont changé depuis. Comparez à nouveau pour en tenir compte.',
  tooShort: 'Trop court pour juger',
  tooShortText:
    'Sans le code de départ ni ce que la majorité de la classe a écrit, il reste moins de cinq lignes environ à la plupart des réponses. Des réponses honnêtes peuvent ici être identiques.',
  short_one: '{{count, number}} réponse contient trop peu de code personnel pour être jugée.',
  short_other:
    '{{count, number}} réponses contiennent trop peu de code personnel pour être jugées.',
  unparsed: 'Hors comparaison, car le code n’a pas pu être analysé : {{names}}.',
  groups: 'Groupes',
  group: 'Un groupe de {{size, number}}',
  pairs: 'Paires',
  noPair: 'Aucune paire ne ressort.',
  shared: 'En commun',
  learner: 'Apprenant',
  other: 'Similaire à',
  percent: '{{score, number(style: percent)}}',
  open: '{{score, number(style: percent)}} : voir {{a}} et {{b}} côte à côte',
  reference: 'La solution de référence',
  unnamed: 'Un apprenant d’une classe précédente',
  pair: '{{a}} · {{b}}',
  pairText:
    '{{exercise}} : {{score, number(style: percent)}} de leur structure est commune, hors code de départ et hors ce que la majorité de la classe a écrit.',
  matches: 'Passages similaires',
  match: 'Lignes {{a}} et {{b}}',
  first: 'Envoyée en premier',
  unreleased:
    'Seul un responsable de la classe peut lire la solution de référence avant sa publication.',
  withheld: 'Seule l’équipe pédagogique de cette classe précédente peut lire cette réponse.',
};

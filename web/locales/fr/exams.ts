import type { exams as english } from '../en/exams.ts';
import type { Translation } from '../translation.ts';

export const exams: Translation<typeof english> = {
  preset: 'Type de devoir',
  presets: {
    practice: 'Entraînement',
    homework: 'Devoir maison',
    exam: 'Examen',
    custom: 'Vos propres règles',
  },
  presetTexts: {
    practice:
      'Les résultats sont immédiats, un retard ne coûte rien, et réussir montre la solution.',
    homework:
      'Les résultats sont immédiats, la meilleure note compte, et un travail en retard ne rapporte rien.',
    exam: 'Les résultats attendent votre publication, et la dernière soumission compte. Les indices, l’onglet Essayer et les brouillons antérieurs sont désactivés.',
  },
  allRules: 'Toutes les règles',
  duration: 'Durée',
  durationMinutes: 'Durée, en minutes',
  durationHelp: 'À partir du moment où chacun commence, sans dépasser l’échéance. Vide : aucune.',
  wholeUpTo: 'Saisissez un nombre entier de 1 à {{max, number}}.',
  minutes_one: '{{count, number}} min',
  minutes_other: '{{count, number}} min',
  accessCode: 'Code d’accès',
  accessCodeHelp: 'Facultatif. Les apprenants le saisissent pour commencer.',
  noLateWork: 'Sans effet avec une durée : rien ne compte une fois le temps écoulé.',
  results: 'Résultats',
  resultsShown: {
    'at-once': 'Immédiats ; la meilleure note compte',
    'on-release': 'À la publication ; le dernier envoi compte',
  },
  switches: {
    hints: 'Autoriser les indices',
    tryIt: 'Autoriser l’onglet Essayer',
    earlierDrafts: 'Autoriser les brouillons et soumissions antérieurs au début',
  },
  withheld: 'Résultats non publiés',
  resultsReleased: 'Résultats publiés',
  answersReleased: 'Corrigé publié pour tous',
  hideAnswers: 'Masquer de nouveau le corrigé',
  stillWorking_one: '{{count, number}} apprenant peut encore rendre son travail',
  stillWorking_other: '{{count, number}} apprenants peuvent encore rendre leur travail',
  lastDeadline: 'Dernière échéance :',
  newOpening: 'Nouvelle ouverture ({{timeZone}})',
  section: 'Groupe',
  anySection: 'Tous',

  extraTime: 'Temps majoré',
  timeFactor: 'Coefficient de temps',
  factor: '× {{factor, number}}',
  factorIncluded: 'coefficient de {{factor, number}} compris',
  minutesIncluded: 'ajout de {{minutes, number}} min compris',
  factorLengthens: 'Le coefficient de temps d’un apprenant s’applique en plus des dates saisies.',
  stillSitting: 'En train de composer : {{names}}.',
  stillOpen_one: '{{title}} est encore ouvert pour {{count, number}} apprenant.',
  stillOpen_other: '{{title}} est encore ouvert pour {{count, number}} apprenants.',
  archivedSitting:
    'Leur temps continue de s’écouler, mais plus rien de ce qu’ils enregistrent ou soumettent ne compte. À la fin, leur dernier brouillon enregistré avant l’archivage est rendu.',
  archivedWithheld:
    'Les résultats de {{title}} restent non publiés. Mais une fois leur temps écoulé, les apprenants peuvent soumettre de nouveau ses exercices publics, et en voir les résultats cachés et les solutions.',
  factorOf: 'Temps majoré pour {{name}}',
  timeFactorHelp:
    'Par exemple 1,33 pour un tiers-temps. Il allonge la durée et la période d’ouverture de chaque devoir de cette classe qui a une durée ou un code d’accès.',
  timeFactorRange: 'Saisissez un nombre de 1 à {{max}}.',
  addedForAll: 'Ajouté pour tous',
  add: {
    forAll: 'Ajouter des minutes pour tous',
    forOne: 'Ajouter des minutes pour {{name}}',
    minutes: 'Minutes à ajouter',
    help: 'Elles repoussent aussi l’échéance. Un nombre négatif retire des minutes ajoutées.',
    action: 'Ajouter',
  },
  live: {
    title: 'Suivi en direct',
    status: 'État',
    all: 'Tout le monde',
    working: 'En cours',
    waiting: 'Pas commencé',
    finished: 'Temps écoulé',
    timeLeft: 'Temps restant',
    startedAt: 'Début',
    savedAt: 'Dernier enregistrement',
  },

  start: 'Commencer',
  startTitle: 'Commencer « {{title}} » ?',
  startText_one:
    'Vous avez {{count, number}} minute. Le temps s’écoule même si vous fermez cette page.',
  startText_other:
    'Vous avez {{count, number}} minutes. Le temps s’écoule même si vous fermez cette page.',
  cutShort: 'L’échéance arrive avant, et votre temps s’achève à ce moment :',
  endsAt: 'Votre temps s’achève à l’échéance :',
  draftIsHandedIn:
    'À la fin du temps, votre brouillon enregistré est soumis s’il est plus récent que votre dernière soumission et s’il vous reste une tentative.',
  startNow: 'Commencer maintenant',
  timeLeft: 'Reste {{time}}',
  underMinutes_one: 'Il reste moins de {{count}} minute',
  underMinutes_other: 'Il reste moins de {{count}} minutes',
  timeOver: 'Temps écoulé',
  overText:
    'Le temps est écoulé, et un nouveau travail ne compte pas. L’historique montre ce qui a été rendu.',
  lastCounts: 'Votre dernière soumission compte.',
  onRelease: 'à venir avec les résultats',
  spendText_one:
    'C’est votre dernière tentative. Elle vous est rendue si votre code ne compile pas. Sinon, c’est elle qui compte.',
  spendText_other:
    'Il vous reste {{count}} tentatives. Celle-ci vous est rendue si votre code ne compile pas. Sinon, elle remplace les précédentes.',
  submitted: 'Soumis',
  handedIn: 'Brouillon rendu à la fin',
  automatic: 'Soumission {{number}}, à la fin du temps',
  received: 'Reçu : {{time}}',
  receipt:
    'Reçu nº {{id}}. Vous ne voyez que les tests visibles jusqu’à la publication des résultats.',
  hiddenTests: 'Les tests cachés',
};

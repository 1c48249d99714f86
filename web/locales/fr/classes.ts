import type { classes as english } from '../en/classes.ts';
import type { Translation } from '../translation.ts';

export const classes: Translation<typeof english> = {
  title: 'Classes',
  text: 'Devoirs, échéances et notes.',
  none: 'Aucune classe pour l’instant',
  noneTaught: 'Créez une classe, puis partagez son lien ou importez une liste.',
  noneFollowed: 'Votre enseignant vous donnera un lien pour rejoindre la sienne.',
  create: 'Nouvelle classe',
  createAction: 'Créer la classe',
  name: 'Nom de la classe',
  timeZone: 'Fuseau horaire des échéances',
  ownTime: '({{time}} chez vous)',
  back: 'Retour à la classe',
  roles: {
    learner: 'Apprenant',
    assistant: 'Assistant',
    owner: 'Responsable',
  },
  learnerCount_one: '{{count, number}} apprenant',
  learnerCount_other: '{{count, number}} apprenants',
  leaderboard: 'Classement de la classe',
  tabs: {
    assignments: 'Devoirs',
    gradebook: 'Carnet de notes',
    insights: 'Analyses',
    marking: 'Correction',
    similarity: 'Similarité',
    learners: 'Apprenants',
    settings: 'Réglages',
  },
  join: 'Rejoindre la classe',
  invited: 'Vous avez reçu une invitation à rejoindre cette classe.',
  joinText:
    'Son équipe pédagogique verra votre nom, votre adresse e-mail et votre travail sur ses devoirs. Vos notes restent dans la classe, même si vous supprimez votre compte.',
  signUpToJoin: 'Créer un compte pour la rejoindre',
  deadLinkText: 'Demandez-en un nouveau à votre enseignant.',
  joinLink: 'Lien d’inscription',
  joinLinkOff: 'Désactivé',
  joinLinkText:
    'Toute personne qui a un compte et ce lien peut rejoindre la classe. Un nouveau lien annule le précédent.',
  newLink: 'Nouveau lien',
  turnOff: 'Désactiver',
  noLearners: 'Aucun apprenant pour l’instant',
  noLearnersText: 'Partagez le lien d’inscription, ou importez une liste.',
  noLearnersInLms: 'Ils arrivent ici depuis le cours de votre LMS.',
  search: 'Chercher un apprenant',
  noMatch: 'Aucun apprenant ne correspond',
  account: 'Compte',
  accounts: {
    joined: 'Inscrit',
    unclaimed: 'Pas encore inscrit',
    deleted: 'Supprimé',
  },
  remove: 'Retirer {{name}}',
  removeAction: 'Retirer',
  removeText:
    'Cette personne quitte le carnet de notes et ne voit plus la classe. Le lien d’inscription ne l’y ramènera pas. Vous pourrez la réintégrer, avec ses notes.',
  details: 'Informations',
  staff: 'Équipe pédagogique',
  staffText:
    'Les assistants consultent les notes et les tests cachés, commentent, ajustent les notes et accordent des prolongations. Les responsables gèrent aussi les devoirs, l’équipe et les réglages.',
  removeStaffText:
    'Cette personne ne pourra plus ouvrir la classe, sauf si un responsable l’ajoute à nouveau.',
  addStaff: 'Ajouter',
  unknownUser: 'Aucun compte n’a cette adresse. Cette personne doit d’abord s’inscrire.',
  copy: {
    title: 'Copier pour un autre semestre',
    text: 'La nouvelle classe reçoit les devoirs, tous décalés du même nombre de jours, avec la dernière version de leurs exercices. Elle n’a aucun apprenant, et rien n’y est publié.',
    name: 'Nom de la nouvelle classe',
    startsOn: 'Le premier devoir s’ouvre le',
    action: 'Copier',
  },
  endOfTerm: 'Fin de période',
  archive: 'Archiver la classe',
  archiveQuestion: 'Archiver {{name}} ?',
  archiveAction: 'Archiver',
  restore: 'Réactiver la classe',
  archived: 'Archivée',
  archiveText:
    'Une classe archivée n’accepte plus d’inscription ni de soumission, et ses exercices privés sont de nouveau masqués. Les notes et les commentaires restent.',
  deletion: {
    title: 'Créée par erreur ?',
    text: 'Une classe peut être supprimée tant qu’elle n’a aucun apprenant et ne contient aucun travail. Sinon, archivez-la.',
    action: 'Supprimer la classe',
    question: 'Supprimer {{name}} ?',
    warning:
      'Ses devoirs et son lien d’inscription disparaissent avec elle. Cette action est définitive.',
  },
  archivedText:
    'Cette classe est archivée : ses notes restent consultables, mais aucun nouveau travail ne compte.',
};

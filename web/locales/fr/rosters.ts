import type { rosters as english } from '../en/rosters.ts';
import type { Translation } from '../translation.ts';
import { members } from './members.ts';

export const rosters: Translation<typeof english> = {
  title: 'Liste de classe',
  text: 'Importez un fichier CSV ou xlsx d’Excel, de Google Sheets, de Canvas ou de Moodle. Un aperçu s’affiche avant tout enregistrement.',
  choose: 'Importer une liste',
  preview: 'Aperçu de {{file}}',
  notSaved: 'Rien n’est encore enregistré.',
  ignoredSheets: 'Seule la première liste de ce classeur est lue. Non lues : {{sheets}}.',
  noRows: 'Ce fichier a un en-tête, mais aucun apprenant',
  badRows_one: 'Une ligne pose problème et sera écartée. Vous pourrez la corriger et réimporter.',
  badRows_other:
    '{{count}} lignes posent problème et seront écartées. Vous pourrez les corriger et réimporter.',
  upToDate: 'Importer ce fichier ne changerait rien.',
  confirm_one: 'Importer {{count}} apprenant',
  confirm_other: 'Importer {{count}} apprenants',
  imported_one: '{{count}} apprenant importé.',
  imported_other: '{{count}} apprenants importés.',
  rows: 'Lignes du fichier',
  row: 'Ligne',
  learner: 'Apprenant',
  outcome: 'Résultat',
  tally: '{{outcome}} : {{total}}',
  was: 'Auparavant : {{name}}.',
  mayBe: 'C’est peut-être la même personne que {{name}}.',
  twinRows_one:
    'Un apprenant figurera peut-être deux fois. Après l’import, vous pourrez fusionner ses deux lignes.',
  twinRows_other:
    '{{count}} apprenants figureront peut-être deux fois. Après l’import, vous pourrez fusionner leurs lignes.',
  mapping: {
    columns: 'Contenu de chaque colonne',
    header: 'En-tête',
    noHeader: 'Aucun : la première ligne est un apprenant',
    row: 'Ligne {{row}} : {{text}}',
    column: 'Colonne {{number}}',
    showAll: 'Afficher toutes les colonnes',
    noNames: 'Choisissez la colonne des noms complets, ou celles des prénoms et des noms.',
    doubtful:
      'Ces colonnes ne sont pas lues, mais contiennent peut-être un identifiant, une adresse ou une partie du nom : {{columns}}',
    fields: {
      none: 'Non lue',
      name: 'Nom complet',
      firstName: 'Prénom',
      lastName: 'Nom de famille',
      email: 'Adresse e-mail',
      idNumber: 'N° d’étudiant',
      username: 'Nom d’utilisateur',
      canvasId: 'ID Canvas',
      sisUserId: 'ID SIS',
      sisLoginId: 'Connexion SIS',
      integrationId: 'ID d’intégration',
      rootAccount: 'Compte racine',
      id: 'Autre identifiant',
      section: 'Section',
      group: 'Groupe',
      institution: 'Établissement',
      department: 'Département',
      role: 'Rôle',
    },
    roles: 'Rôles des apprenants',
    takenFor: { unknown: 'Choisir…', learner: 'Importer', staff: 'Ignorer' },
  },
  outcomes: {
    bad: 'Problème',
    skipped: 'Ignoré',
    added: 'Nouveau',
    updated: 'Mis à jour',
    restored: 'Réintégré',
    unchanged: 'Inchangé',
  },
  causes: {
    'no-name': 'Le nom manque.',
    'bad-email': '« {{value}} » n’est pas une adresse e-mail.',
    'rounded-id':
      'Un tableur a arrondi l’identifiant en {{value}}. Mettez sa colonne au format texte.',
    'too-long': 'Une cellule dépasse {{value}} caractères.',
    'extra-cells':
      'La ligne a plus de cellules que l’en-tête. Mettez entre guillemets celles qui contiennent un séparateur.',
    conflict: 'La ligne {{row}} porte aussi « {{value}} », avec d’autres informations.',
    'other-learner': '« {{value}} » appartient à un autre apprenant de cette classe.',
    namesakes: 'Plusieurs apprenants portent ce nom. Ajoutez une adresse e-mail ou un identifiant.',
    'unknown-role': 'Son rôle est « {{value}} ». Indiquez si c’est celui d’un apprenant.',
    'same-learner': 'C’est l’apprenant de la ligne {{row}}, qui reçoit ses informations.',
    'on-staff': 'Cette personne fait partie de l’équipe de la classe.',
    duplicate: 'Doublon de la ligne {{row}}.',
    'test-student': 'C’est l’étudiant test de Canvas.',
    staff: 'Son rôle est « {{value}} ».',
    'not-a-learner': 'C’est un titre, un total ou une remarque.',
  },
  links: {
    waiting_one: '{{count}} apprenant n’a pas encore rejoint la classe.',
    waiting_other: '{{count}} apprenants n’ont pas encore rejoint la classe.',
    waitingInLms_one: '{{count}} apprenant n’est pas encore venu.',
    waitingInLms_other: '{{count}} apprenants ne sont pas encore venus.',
    helpInLms:
      'Ils rejoignent la classe en ouvrant Toolsmith depuis votre LMS. Il n’y a rien à envoyer, sauf à une personne absente du LMS, dont le lien se crée sur sa ligne.',
    help: 'Envoyez à chacun son lien à usage unique, par publipostage par exemple. Un nouveau téléchargement n’annule aucun lien.',
    download: 'Télécharger les liens',
    reissueAll: 'Renouveler tous les liens',
    reissueAllText:
      'Tous les liens déjà distribués cessent de fonctionner, et vous en téléchargez de nouveaux.',
    reissue: 'Renouveler',
    one: 'Nouveau lien',
    oneFor: 'Nouveau lien pour {{name}}',
    oneText: 'Les liens précédents de cette personne cessent de fonctionner.',
    detachText:
      'Un compte est associé à cette ligne. Si vous continuez, il quitte la classe avec ses tentatives. La personne qui ouvrira le nouveau lien recevra la ligne, avec ses prolongations, ses notes ajustées et ses commentaires.',
    detach: 'Dissocier le compte',
  },
  members,
  claim: {
    title: 'Rejoindre {{className}}',
    text: 'Ce lien est destiné à {{name}} et ne sert qu’une fois. Si ce n’est pas vous, fermez cette page.',
    as: 'Votre compte : {{name}} ({{email}}).',
    join: 'Rejoindre la classe',
    create: 'Créer un compte et rejoindre',
    haveAccount: 'J’ai déjà un compte',
  },
  export: {
    title: 'Exporter les notes',
    format: 'Format',
    download: 'Télécharger les notes',
    formats: {
      csv: 'CSV',
      semicolon: 'CSV pour Excel en français (points-virgules)',
      moodleEmail: 'Moodle, par adresse de courriel',
      moodleId: 'Moodle, par numéro d’identification',
      canvas: 'Canvas',
    },
    help: {
      csv: 'Une colonne par exercice et par devoir, puis le total.',
      moodle:
        'Dans Moodle, ouvrez Notes, puis Importer, et associez les apprenants par cette colonne. Un seul apprenant inconnu lui fait refuser tout le fichier.',
      canvas:
        'Dans Canvas, ouvrez Notes, puis Importer. Le fichier fixe aussi le barème de chaque devoir.',
    },
    scale: 'Notes',
    scales: { points: 'En points', percent: 'En pourcentages, sur 100' },
    missing: 'En l’absence de note',
    missings: {
      empty: 'Laisser la cellule vide',
      'zero-if-due': 'Écrire 0 après l’échéance',
      zero: 'Écrire 0, même avant l’échéance',
    },
    filtered: 'S’en tenir au filtre et à la recherche du carnet de notes',
    rosterOnly: 'Omettre les apprenants absents de la liste de classe',
    holds_one: 'Le fichier contient {{learners}} et {{count}} devoir.',
    holds_other: 'Le fichier contient {{learners}} et {{count}} devoirs.',
    withheld: 'Omis, car leurs résultats ne sont pas publiés : {{names}}',
    unmarked: 'Il reste des copies à corriger, donc ces notes ne sont pas définitives : {{names}}',
    shownEarly:
      'Le LMS pourrait montrer aux apprenants ces notes, que vous n’avez pas publiées : {{names}}',
    unopened: 'Omis, car pas encore ouverts : {{names}}',
    renamed:
      'Renommés dans le fichier, pour qu’aucune colonne ne soit ignorée ou confondue : {{names}}',
    leftOut_one:
      'Un apprenant est omis, car la plateforme ne le trouverait pas ou pourrait donner ses notes à un autre : {{names}}',
    leftOut_other:
      '{{count}} apprenants sont omis, car la plateforme ne les trouverait pas ou pourrait donner leurs notes à d’autres : {{names}}',
    aboveMaximum_one:
      'Moodle refuse tout le fichier si une note dépasse le maximum, qui est de 100 par défaut. Relevez-le, ou choisissez les pourcentages, pour : {{names}}',
    aboveMaximum_other:
      'Moodle refuse tout le fichier si une note dépasse le maximum, qui est de 100 par défaut. Relevez-le, ou choisissez les pourcentages, pour {{count}} devoirs : {{names}}',
    ownAddress_one:
      'Moodle refuse tout le fichier s’il ne connaît pas une adresse. Un apprenant a saisi la sienne et n’est pas sur la liste de classe : {{names}}',
    ownAddress_other:
      'Moodle refuse tout le fichier s’il ne connaît pas une adresse. {{count}} apprenants ont saisi la leur et ne sont pas sur la liste de classe : {{names}}',
    foundByName_one:
      'Un apprenant n’a pas d’identifiant, Canvas se fiera donc à son nom : {{names}}',
    foundByName_other:
      '{{count}} apprenants n’ont pas d’identifiant, Canvas se fiera donc à leur nom : {{names}}',
    publishedEarly_one:
      'Canvas publie les devoirs qu’il crée. Celui-ci n’est pas encore ouvert : {{names}}',
    publishedEarly_other:
      'Canvas publie les devoirs qu’il crée. Ceux-ci ne sont pas encore ouverts : {{names}}',
    erasingCells_one:
      'Une cellule est vide. Elle efface la note que la plateforme aurait déjà à cet endroit.',
    erasingCells_other:
      '{{count, number}} cellules sont vides. Chacune efface la note que la plateforme aurait déjà à cet endroit.',
  },
};

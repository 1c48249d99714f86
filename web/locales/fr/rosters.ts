import type { rosters as english } from '../en/rosters.ts';
import type { Translation } from '../translation.ts';

export const rosters: Translation<typeof english> = {
  title: 'Liste de classe',
  text: 'Importez un fichier CSV ou xlsx d’Excel, de Google Sheets, de Canvas ou de Moodle. Un aperçu s’affiche avant tout enregistrement.',
  choose: 'Importer une liste',
  preview: 'Aperçu de {{file}}',
  notSaved: 'Rien n’est encore enregistré.',
  used: 'Colonnes lues : {{columns}}.',
  ignored: 'Non lues : {{columns}}.',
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
    duplicate: 'Doublon de la ligne {{row}}.',
    'test-student': 'C’est l’étudiant test de Canvas.',
    staff: 'Son rôle est « {{value}} ».',
    'not-a-learner': 'C’est un titre, un total ou une remarque.',
  },
  links: {
    waiting_one: '{{count}} apprenant n’a pas encore rejoint la classe.',
    waiting_other: '{{count}} apprenants n’ont pas encore rejoint la classe.',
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
      'Un compte est associé à cette ligne. Si vous continuez, il quitte la classe avec ses tentatives. La personne qui ouvrira le nouveau lien recevra la ligne, avec ses prolongations, ses notes forcées et ses commentaires.',
    detach: 'Dissocier le compte',
  },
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
        'Dans Moodle, ouvrez Notes, puis Importer, et associez les apprenants par cette colonne.',
      canvas: 'Dans Canvas, ouvrez Notes, puis Importer.',
    },
    leftOut_one: 'Moodle ne pourrait pas identifier un apprenant, qui est donc omis : {{names}}',
    leftOut_other:
      'Moodle ne pourrait pas identifier {{count}} apprenants, qui sont donc omis : {{names}}',
    noId_one: 'Un apprenant n’a pas d’identifiant, Canvas se fiera donc à son nom : {{names}}',
    noId_other:
      '{{count}} apprenants n’ont pas d’identifiant, Canvas se fiera donc à leur nom : {{names}}',
  },
};

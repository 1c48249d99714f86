import type { lms as english } from '../en/lms.ts';
import type { Translation } from '../translation.ts';

export const lms: Translation<typeof english> = {
  title: 'LMS',
  text: 'Connectez Moodle, Canvas ou une autre plateforme LTI 1.3. Elle fournit alors les comptes et les listes, et reçoit les notes.',
  retrying: 'Le dernier essai a échoué et sera répété : {{error}}',
  opensAccount: 'Vous pouvez ouvrir ce compte depuis vos cours sur {{issuers}}.',

  byUrl: {
    title: 'Enregistrer avec une seule URL',
    text: 'Collez l’URL là où votre LMS demande l’URL d’enregistrement d’un outil. Quiconque la détient peut enregistrer une plateforme : gardez-la pour vous.',
    action: 'Créer une URL d’enregistrement',
    label: 'URL d’enregistrement',
    help: 'Elle sert une fois, jusqu’au {{date, datetime(dateStyle: long; timeStyle: short)}}. En créer une autre l’annule.',
  },
  byHand: {
    title: 'Enregistrer à la main',
    text: 'Donnez ces adresses à votre LMS, puis saisissez ici ce qu’il vous donne.',
    action: 'Ajouter une plateforme',
  },
  addresses: {
    launch: 'URL de l’outil et de redirection',
    login: 'URL de connexion',
    keys: 'Clés publiques',
    canvas: 'JSON pour Canvas',
  },
  fields: {
    issuer: 'Émetteur',
    issuerHelp:
      'Exactement comme la plateforme l’écrit. Moodle l’appelle l’identifiant de plateforme.',
    sameLms: 'C’est le même LMS : donner au nouvel émetteur les comptes et les classes de l’ancien',
    clientId: 'Identifiant client',
    deploymentIds: 'Identifiants de déploiement',
    deploymentIdsHelp: 'Séparés par des virgules. Laissez vide pour tous les accepter.',
    authUrl: 'URL d’authentification',
    tokenUrl: 'URL des jetons d’accès',
    jwksUrl: 'URL des clés publiques',
    serviceOrigins: 'Autres adresses',
    serviceOriginsHelp:
      'Toolsmith n’appelle que les sites nommés ici. Pour un Canvas hébergé, ajoutez celui de votre établissement, comme https://ecole.instructure.com.',
    audience: 'Audience des jetons',
    audienceHelp: 'Laissez vide, sauf si la plateforme en donne une.',
    notUrl: 'Donnez une adresse complète, commençant par https://',
  },
  platform: {
    title: 'Plateforme enregistrée',
    any: 'Tous',
    edit: 'Modifier',
    remove: 'Retirer',
    question: 'Retirer {{issuer}} ?',
    warning:
      'Ses liens cesseront de fonctionner et elle ne recevra plus de notes. Les comptes, les classes et les notes restent ici.',
  },
  key: {
    title: 'Clé de signature',
    text: 'Toolsmith signe ce qu’il envoie à un LMS avec une clé créée le {{time}}.',
    action: 'Remplacer la clé',
    question: 'Remplacer la clé de signature ?',
    warning:
      'Une plateforme qui lit les clés publiques à leur URL adopte d’elle-même la nouvelle clé.',
  },

  launch: {
    welcome: 'Bienvenue, {{name}}',
    welcomeText:
      'Votre LMS vous a créé un compte Toolsmith. Il n’a pas besoin de mot de passe : entrez depuis votre cours.',
    continue: 'Continuer avec ce compte',
    classText: 'Ce cours n’a pas encore de classe dans Toolsmith.',
    newClass: 'Créer une nouvelle classe',
    createClass: 'Créer la classe',
    ownClass: 'Lier une de vos classes',
    ownClassText: 'Elle recevra les apprenants de ce cours et lui enverra leurs notes.',
    class: 'Classe',
    linkClass: 'Lier la classe',
    copyTitle: 'Copier « {{name}} »',
    copyText:
      'Les liens du cours ont été créés pour cette classe. Une copie reprend ses devoirs à de nouvelles dates, sans ses apprenants.',
    assignmentTitle: 'Choisir un devoir',
    assignmentText:
      'Le lien de votre cours l’ouvrira, et ses notes iront dans le carnet de notes du cours.',
    choose: 'Choisir',
    chooseThis: 'Choisir {{title}}',
    worth_one: '{{count, number}} point, à rendre le',
    worth_other: '{{count, number}} points, à rendre le',
    returnTitle: 'Votre choix est en route',
    returnText: 'Fermez cette fenêtre, puis terminez l’ajout du lien dans votre LMS.',
    overTitle: 'Ce lancement est terminé',
    stopTitle: 'Rien à ouvrir ici',
    stops: {
      'no-role':
        'Votre LMS ne vous présente ni comme apprenant, ni comme assistant, ni comme enseignant d’un cours. Demandez à votre enseignant de vérifier votre rôle.',
      'no-class': 'Un enseignant de ce cours doit d’abord ouvrir Toolsmith depuis celui-ci.',
      'no-assignment':
        'Ce lien n’a pas encore de devoir. Un enseignant doit le suivre une fois et en choisir un.',
      'not-staff': 'Seule l’équipe du cours peut ajouter un lien.',
      archived: 'La classe de ce cours est archivée et n’accepte plus d’apprenants.',
      removed:
        'Vous ne faites plus partie de cette classe. Demandez à votre enseignant de vous réintégrer.',
      'other-account':
        'Votre place dans cette classe appartient à un autre compte. S’il est à vous, liez-le ci-dessous. Sinon, prévenez votre enseignant.',
    },
  },
  move: {
    title: 'Aviez-vous déjà un compte ici ?',
    text: 'Connectez-vous à ce compte, et votre LMS l’ouvrira à la place de celui-ci. Vos classes et votre travail vous suivent.',
    start: 'Me connecter à mon autre compte',
    question: 'Lier votre LMS à ce compte ?',
    explanation:
      'Les classes et le travail de {{name}} passent à {{email}}, et le compte créé par le LMS est supprimé.',
    warning:
      'Quiconque ouvre le LMS en tant que {{name}} sera alors connecté à ce compte. Ne continuez que s’il s’agit de vous.',
    action: 'Lier les comptes',
  },

  course: {
    title: 'Cours dans le LMS',
    course: 'Cours',
    read: 'Dernière lecture de la liste',
    never: 'Pas encore',
    noRoster: 'Le LMS ne la partage pas. Les apprenants arrivent à leur premier lancement.',
    sync: 'Lire la liste maintenant',
    unlink: 'Délier',
    question: 'Délier cette classe de « {{title}} » ?',
    warning:
      'Plus aucune note ne sera envoyée. La classe garde ses apprenants et ses notes. Le prochain enseignant qui viendra du cours lui redonnera une classe.',
  },
  marks: {
    summary:
      'Notes pour le LMS. Envoyées : {{sent, number}}, en attente : {{waiting, number}}, refusées : {{refused, number}}.',
    unknown_one: '{{count, number}} note est celle d’un apprenant absent du cours dans le LMS.',
    unknown_other: '{{count, number}} notes sont celles d’apprenants absents du cours dans le LMS.',
    noColumn_one: '{{count, number}} devoir n’y a pas de colonne.',
    noColumn_other: '{{count, number}} devoirs n’y ont pas de colonne.',
    withheld_one: '{{count, number}} devoir attend la publication de ses résultats.',
    withheld_other: '{{count, number}} devoirs attendent la publication de leurs résultats.',
    details: 'Détails',
    title: 'Notes pour « {{title}} »',
    states: {
      sending:
        'Envoyées : {{sent, number}}, en attente : {{waiting, number}}, refusées : {{refused, number}}.',
      withheld: 'Rien n’est envoyé avant que vous ne publiiez ses résultats.',
      'no-column':
        'Il n’a pas de colonne dans le carnet de notes du LMS. L’ajouter au cours comme lien noté en crée une.',
    },
    unsent: 'Notes non envoyées de {{title}}',
    learner: 'Apprenant',
    mark: 'Note',
    state: 'État',
    waiting: 'En attente',
    refusedFor: 'Refusée : {{reason}}',
    resend: 'Renvoyer celles-ci',
    resendAll: 'Tout renvoyer',
    addColumn: 'Ajouter une colonne sans lien',
  },
};

import type { status as english } from '../en/status.ts';
import type { Translation } from '../translation.ts';

export const status: Translation<typeof english> = {
  title: 'État du serveur',
  text: 'La file d’attente, les correcteurs et le bac à sable, relus toutes les deux secondes.',
  alarms: {
    noRedis:
      'Redis est injoignable, ou refuse ce site : le journal du serveur dit pourquoi. Les soumissions sont enregistrées et seront corrigées à son retour.',
    noWorkers:
      'Aucun correcteur n’est connecté. Les soumissions sont enregistrées et seront corrigées dès qu’il y en aura un.',
    queueFull:
      'La file est pleine. Les exécutions doivent patienter, mais les soumissions sont toujours enregistrées.',
    lowDisk: 'Le disque est presque plein. Ensuite, aucune soumission ne pourra être enregistrée.',
  },
  waiting: 'Tâches en attente',
  depth: 'Exécutions refusées à partir de {{depth, number}}',
  ungraded: 'Soumissions à corriger',
  oldest: 'La plus ancienne attend depuis {{seconds, number}} s',
  allGraded: 'Toutes ont leur verdict',
  workers: 'Correcteurs',
  busyNow: 'Occupés : {{busy, number}}',
  disk: 'Espace disque libre',
  diskText: 'Pour le dossier de données',
  machines: 'Machines',
  machinesText:
    'Seules celles qui ont la version du correcteur du serveur, {{version}}, reçoivent des tâches.',
  machine: 'Hôte et processus',
  version: 'Version du correcteur',
  refused: 'Refusée',
  wallsDown: 'Protections inactives',
  busy: 'Occupés',
  latency: 'Latence',
  latencyText: 'De la réception au verdict, sur les 15 dernières minutes et 1 000 tâches au plus.',
  kind: 'Type',
  kinds: { run: 'Exécutions', submission: 'Soumissions' },
  count: 'Tâches',
  medianMs: 'Médiane',
  p95Ms: '95e centile',
  maxMs: 'La plus lente',
  ms: '{{ms, number}} ms',
  jobs: 'Travaux en arrière-plan',
  jobsText:
    'Ils survivent à un redémarrage. Un échec est retenté, après 5 secondes d’abord et une heure au plus.',
  jobKinds: {
    mail: 'Courrier sur les comptes',
    'class-mail': 'Liens de liste et avis par e-mail',
    'results-notice': 'Publications de résultats à annoncer',
    regrade: 'Recorrections',
    similarity: 'Comparaisons de réponses',
    'exam-drafts': 'Examens dont les brouillons seront rendus à la fin du temps',
    'late-release': 'Examens dont des résultats attendent la fin du temps d’un apprenant',
    'lms-course': 'Listes à lire dans un LMS',
    'lms-marks': 'Colonnes de notes à envoyer à un LMS',
    'lost-attempt': 'Soumissions que la plateforme n’a pas pu corriger',
  },
  jobsWaiting: 'À faire',
  retrying: 'En échec',
  lastError: 'Dernière erreur',
  model: {
    title: 'Modèle en direct',
    text: 'Les questions libres vont à {{name}}. Le test lui fait appeler un outil, et lui en renvoie le résultat.',
    test: 'Tester le modèle',
    outcomes: {
      passed: 'Le modèle a appelé l’outil, et en a accepté le résultat.',
      'no-tool-call':
        'Le modèle a répondu sans appeler l’outil. Il ne gère peut-être pas les outils.',
      'token-limit': 'La réponse a été tronquée. Augmentez --model-max-reply-tokens.',
      'provider-timeout': 'Le modèle n’a pas répondu dans le délai de --model-timeout-seconds.',
      failed: 'Le test a échoué.',
    },
  },
  walls: 'Protections du bac à sable',
  wallsText: 'Une protection n’est active que si elle l’est sur tous les correcteurs.',
  wall: 'Protection',
  up: 'Active',
  down: 'Inactive',
  purpose: 'Rôle',
  purposes: {
    isolate: 'Chaque tâche s’exécute dans un nouvel isolat V8, sans rien de Node.',
    emptyEnvironment: 'Un correcteur n’a aucune variable d’environnement.',
    permissionModel:
      'Le JavaScript d’un correcteur ne lit que le code installé, n’écrit aucun fichier et ne lance aucun programme. Le code natif y échappe.',
    noNetwork:
      'Un correcteur n’a pas de réseau. Demande Linux, unshare et les espaces de noms utilisateur.',
    memoryCap: 'Le noyau plafonne la mémoire d’un correcteur. Demande Linux et prlimit.',
    diesWithServer:
      'Un correcteur s’arrête avec le processus qui l’a lancé. Demande Linux et setpriv.',
  },
};

import type { drafts as english } from '../en/drafts.ts';
import type { Translation } from '../translation.ts';

export const drafts: Translation<typeof english> = {
  statuses: {
    saved: 'Enregistré',
    saving: 'Enregistrement…',
    visitor: 'Dans ce navigateur',
    offline: 'Hors ligne',
    'disk-full': 'Dans ce navigateur',
    'signed-out': 'Session terminée',
    refused: 'Dans ce navigateur',
  },
  troubles: {
    offline:
      'Le serveur est injoignable. Votre saisie est gardée dans ce navigateur et sera enregistrée au retour de la connexion.',
    'disk-full':
      'Le disque du serveur est plein ou en lecture seule. Votre saisie est gardée dans ce navigateur en attendant. Prévenez votre enseignant ou un administrateur.',
    'signed-out':
      'Votre session a pris fin. Votre code est gardé dans ce navigateur jusqu’à votre prochaine connexion.',
    refused:
      'Votre code n’est gardé que dans ce navigateur : il dépasse 256 ko, ou l’exercice ne vous est plus accessible.',
  },
  atRisk: 'Ce navigateur refuse d’enregistrer votre code. Copiez-le avant de quitter la page.',
  replaced: 'Votre code a été remplacé. Ce que vous aviez écrit est dans l’historique.',
  undo: 'Annuler',
  conflict: 'Vous avez un autre brouillon de cet exercice, écrit ailleurs. Les deux sont gardés.',
  compare: 'Comparer',
  conflictTitle: 'Avec quel brouillon voulez-vous continuer ?',
  conflictText: 'L’autre ira dans l’historique, où vous pourrez le retrouver.',
  choose: {
    shown: 'Garder celui-ci',
    rival: 'Passer à celui-ci',
  },
  inEditor: 'Dans l’éditeur',
  otherDraft: 'Enregistré le {{at, datetime(dateStyle: medium; timeStyle: short)}}',
};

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
      'Votre code n’est gardé que dans ce navigateur : il dépasse 256 ko, l’espace de votre compte est épuisé, ou l’exercice ne vous est plus accessible.',
  },
  atRisk: 'Ce navigateur refuse d’enregistrer votre code. Copiez-le avant de quitter la page.',
  replaced: 'Votre code a été remplacé. Ce que vous aviez écrit est dans l’historique.',
  removed: '{{path}} a été supprimé. Il reste dans l’historique.',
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
  awaitsSignIn:
    'Aucune session n’est ouverte. Si vous avez travaillé sur cet exercice, connectez-vous pour retrouver votre code.',
  ended: 'Votre session a pris fin',
  endedText: 'Votre saisie est gardée dans ce navigateur. Reconnectez-vous pour la retrouver.',
  mine: 'Votre version',
  theirs: 'Sa version',
  stranded:
    'Vous avez saisi ce texte pour un élément qui a été supprimé depuis, ou qui ne vous est plus accessible. Il est gardé dans ce navigateur.',
  forms: {
    keptUntilSaved: 'Gardé dans ce navigateur jusqu’à l’enregistrement.',
    discardChanges: 'Abandonner vos modifications',
    overtaken:
      'Quelqu’un d’autre a aussi modifié ce texte. Enregistrer garde votre version et met la sienne de côté.',
    atRisk: 'Ce navigateur refuse de garder votre saisie. Enregistrez-la avant de quitter la page.',
  },
  copies: {
    title: 'Mis de côté',
    copy: 'Copie',
    forget: 'Supprimer ces copies',
    now: 'Actuel',
    same: 'Cette copie est identique au texte actuel.',
    reasons: {
      conflict: 'Texte non retenu',
      reset: 'Texte abandonné',
      restore: 'Avant une restauration',
      deleted: 'Exercice supprimé',
    },
  },
};

import type { ui as english } from '../en/ui.ts';
import type { Translation } from '../translation.ts';

export const ui: Translation<typeof english> = {
  close: 'Fermer',
  cancel: 'Annuler',
  retry: 'Réessayer',
  reload: 'Recharger la page',
  loading: 'Chargement…',
  loadFailed: 'Le chargement a échoué',
  notFound: 'Page introuvable',
  notFoundText: 'L’adresse est peut-être erronée, ou la page a été déplacée.',
  backHome: 'Retour aux exercices',
  breadcrumb: 'Fil d’Ariane',
  editorFailed: 'Impossible de charger l’éditeur',
  leaveEditor: 'Échap puis Tab pour quitter l’éditeur',
  xp: '{{amount, number}} XP',
  previousPage: 'Page précédente',
  nextPage: 'Page suivante',
  range: '{{first, number}} à {{last, number}} sur {{total, number}}',
  save: 'Enregistrer',
  saved: 'Enregistré',
  actions: 'Actions',
  actionsOn: 'Actions sur {{name}}',
  copied: 'Copié',
  copyLink: 'Copier le lien',
  identical: 'Les deux sont identiques.',
  changedLines: 'Lignes qui diffèrent : {{lines}}',
};

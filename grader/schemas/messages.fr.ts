import type { MessageCode } from './messages.en.ts';

export const FRENCH: Record<MessageCode, string> = {
  'type-error': 'Erreur de type : {detail}',
  'types-too-complex':
    'La vérification de vos types a pris trop de temps ou de mémoire. Simplifiez les plus imbriqués ou récursifs.',
  'platform-fault': 'Le correcteur a échoué, et vous n’y êtes pour rien. Réessayez.',
  'exercise-fault': 'Cet exercice est défectueux, et vous n’y êtes pour rien. Prévenez son auteur.',
  'unsupported-api': 'Les tests utilisent {api}, que le correcteur ne propose pas.',
};

import type { demo as english } from '../en/demo.ts';
import type { Translation } from '../translation.ts';

export const demo: Translation<typeof english> = {
  label: 'Données d’exemple',
  text: 'Ces personnes sont fictives, et tout est effacé à l’arrêt de la démo.',
  deadLink: 'Ouvrez le lien affiché par toolsmith serve --demo à son dernier démarrage.',
};

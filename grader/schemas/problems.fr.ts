import type { ProblemCode } from './problems.en.ts';

export const FRENCH_PROBLEMS: Record<ProblemCode, string> = {
  unreadable: 'Lecture impossible ({reason}). Vérifiez le chemin et ses droits.',
  'not-utf8': 'Ce fichier n’est pas du texte UTF-8. Enregistrez-le de nouveau en UTF-8.',
  'file-too-large': 'Ce fichier dépasse la limite de {limitKb} ko. Raccourcissez-le ou scindez-le.',
  'folder-too-large':
    'Un exercice contient au plus {files} fichiers et {limitKb} ko, sur {depth} niveaux de dossiers. Déplacez le reste.',
  'bad-folder-name':
    '« {name} » ne peut pas figurer dans une adresse. Renommez le dossier avec des minuscules, des chiffres et des tirets.',
  'missing-file': 'Ce fichier manque. Créez-le.',
  'misnamed-file': 'Ce fichier manque. Renommez {found} en {name}.',
  'yaml-syntax':
    'Ce YAML est invalide : {detail}. Indentez avec des espaces, et mettez entre guillemets un texte qui contient ": " ou commence par un symbole.',
  'unknown-key': '« {key} » n’est pas une clé ici. Choisissez parmi : {choices}.',
  'misspelt-key': '« {key} » n’est pas une clé ici. Vouliez-vous dire « {suggestion} » ?',
  'missing-key': '« {key} » est obligatoire. Ajoutez cette clé.',
  'unknown-value': '« {value} » n’est pas une valeur de « {key} ». Choisissez parmi : {choices}.',
  'misspelt-value':
    '« {value} » n’est pas une valeur de « {key} ». Vouliez-vous dire « {suggestion} » ?',
  'expected-text':
    '« {key} » doit être un texte, ou une table par langue comme { en: Hello, fr: Bonjour }. Mettez entre guillemets un nombre ou un texte qui contient ": " ou ",".',
  'expected-string': '« {key} » doit être un texte non vide. Écrivez-en un, entre guillemets.',
  'expected-number': '« {key} » doit être un nombre. Écrivez-le sans guillemets ni unité.',
  'expected-integer': '« {key} » doit être un nombre entier. Arrondissez-le.',
  'expected-list': '« {key} » doit être une liste. Écrivez-la ainsi : [premier, second].',
  'expected-map': '« {key} » doit être une table. Écrivez-la en lignes "clé: valeur".',
  'expected-slug':
    '« {value} » n’est pas un identifiant. Utilisez au plus 80 minuscules, chiffres et tirets.',
  'too-small': '« {key} » est trop petit. Mettez au moins {limit}.',
  'too-big': '« {key} » est trop grand. Mettez au plus {limit}.',
  'missing-exercise': 'Ce cours n’a pas d’exercice « {slug} ». Créez-le ou retirez cette entrée.',
  'misspelt-exercise':
    'Ce cours n’a pas d’exercice « {slug} ». Vouliez-vous dire « {suggestion} » ?',
  'listed-twice': '« {slug} » figure deux fois. Retirez ou renommez l’un des deux.',
  'broken-use': 'Cet exercice utilise « {slug} », qui ne se charge pas. Réparez d’abord celui-là.',
  'circular-use': 'Ces exercices s’utilisent l’un l’autre : {cycle}. Retirez l’une des entrées.',
};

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
  'yaml-too-long':
    'Un fichier YAML contient au plus 256 ko et environ 1 400 clés ou 2 400 éléments de liste, sur 50 niveaux de crochets. Raccourcissez-le.',
  'yaml-syntax':
    'Ce YAML est invalide : {detail}. Indentez avec des espaces, laissez-en une après le deux-points de chaque clé, et mettez entre guillemets un texte qui contient ": " ou commence par un symbole.',
  'false-space': 'La colonne {column} contient une espace insécable. Tapez-y une espace ordinaire.',
  'keyless-text':
    '« {text} » n’a pas de clé. Entre { }, mettez entre guillemets tout texte qui contient une virgule, et une espace après chaque deux-points.',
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
  'no-editable':
    'L’apprenant n’a aucun fichier à modifier. Indiquez-en au moins un sous "editable".',
  'bad-path':
    '"{path}" ne peut pas servir de chemin ici. Écrivez-le depuis le dossier de l’exercice, comme lexer/tokens.ts, sans espace.',
  'secret-path': '"{path}" ne peut pas être donné aux apprenants. Retirez-le de "files".',
  'not-a-helper':
    '"{path}" n’est pas un fichier auxiliaire de cet exercice. Retirez-le de "readable" : les tests visibles sont montrés d’office, les solutions et les tests cachés jamais.',
  'not-a-module':
    '"{path}" ne peut pas être modifié : il faut un fichier .ts qui ne soit ni un test ni une déclaration. Déplacez-le dans "readonly".',
  'circular-use': 'Ces exercices s’utilisent l’un l’autre : {cycle}. Retirez l’une des entrées.',

  'solution-fails': 'La solution échoue à « {test} » : {detail} Corrigez la solution ou le test.',
  'solution-over-limit':
    'La solution dépasse une limite : {detail} Allégez-la, ou relevez « limits » dans exercise.yaml.',
  'cannot-run': 'Les tests ne peuvent pas s’exécuter : {detail} Corrigez ce fichier.',
  'no-tests': 'Il n’y a aucun test à exécuter. Écrivez-en un dans ce fichier, ou réactivez-en un.',
  'solution-type-error': 'Les types de la solution sont incorrects : {detail} Corrigez-les.',
  'test-type-error': 'Les types de ce code de test sont incorrects : {detail} Corrigez-les.',
  'starter-passes':
    'Le code de départ réussit tous les tests. Retirez-en la réponse, ou ajoutez un test auquel il échoue.',
  'starter-passes-test':
    'Le code de départ réussit « {test} » : une notation pondérée donne des points sans travail. Rendez le test plus exigeant, ou mettez son poids à 0.',
  'empty-passes-test':
    'Sous Vitest, un fichier vide réussit « {test} ». Si le test attend une erreur, précisez laquelle, comme dans toThrow(RangeError).',
  'mistake-passes': 'Cette erreur connue réussit tous les tests. Ajoutez un test qui la détecte.',
  'runs-differ':
    'Deux exécutions de la solution diffèrent à « {test} ». Donnez au test des données fixes, et gardez-le loin de ses limites.',
  'no-assertion':
    '« {test} » ne vérifie rien. Ajoutez un expect(…) avec son comparateur, et attendez-le s’il est asynchrone. Dans un test de types, utilisez expectTypeOf(…) avec son comparateur.',
  'no-matcher':
    'Cet expect(…) n’appelle aucun comparateur, et ne vérifie donc rien. Terminez-le par exemple par .toBe(…).',
  'too-complex':
    'La solution ou un fichier de tests est trop long ou trop imbriqué pour être analysé. Simplifiez-le.',
  'grader-failed':
    'Le correcteur a échoué, et ce fichier n’y est pour rien. Relancez la vérification.',
  'slow-reference':
    'La solution prend {usedMs} ms de processeur dans « {test} », plus du dixième de la limite de {cpuMs} ms. Portez limits.cpuMs à {advisedMs}, ou allégez le test.',
  'no-hidden-tests':
    'Il n’y a aucun test caché : une réponse copiée des tests visibles réussit. Ajoutez-en dans ce fichier.',
  'no-hints':
    'Il n’y a aucun indice. Ajoutez une liste « hints », du coup de pouce à la quasi-réponse.',
  'missing-link':
    'Ce lien mène à {path}, que l’exercice n’a pas. Ajoutez-le, sous ce nom exact. Un fichier peut faire {fileKb} ko, et l’ensemble {limitKb} ko.',
  'misspelt-link': 'Ce lien mène à {path}, que l’exercice n’a pas. Vouliez-vous dire {found} ?',
  'nested-markdown':
    'Cette ligne imbrique des citations ou des listes sur plus de {limit} niveaux. Aplatissez-les.',
  'dead-link':
    'Les apprenants ne recevront pas {path}. Seul un énoncé peut renvoyer à un fichier, et seulement à une image, un document ou des données.',
  'sample-statement': 'L’énoncé est encore celui de l’exemple, mais pas le code. Écrivez le vôtre.',
  'sample-text':
    'Du texte sous « {key} » est encore celui de l’exemple, donc les apprenants ne le reçoivent pas. Réécrivez-le ou retirez-le.',
  'untranslated-statement':
    'L’énoncé n’a pas de traduction « {language} ». Écrivez-la dans ce fichier.',
  'untranslated-text':
    '« {key} » n’a pas de traduction « {language} ». Écrivez une table par langue, avec une entrée « {language} ».',
  'untranslated-test':
    '« {test} » n’a pas de titre « {language} », contrairement à d’autres tests. Ajoutez-le sous « tests » dans exercise.yaml.',
  'invisible-character':
    'La colonne {column} contient le caractère invisible {character}, que les élèves risquent de copier. Supprimez-le, ou tapez une espace ordinaire.',
  'unknown-test':
    'Aucun test ne s’appelle « {name} ». Donnez un nom complet, comme « groupe > test », ou retirez l’entrée.',
  'unknown-mistake': 'Il n’y a pas de "{name}" dans mistakes/. Créez-le ou retirez l’entrée.',
  'misspelt-name': '« {name} » ne désigne rien. Vouliez-vous dire « {suggestion} » ?',
  'does-not-compile':
    'Ce fichier ne compile pas, donc aucun test ne s’y applique : {detail} Corrigez-le.',
  'advice-shadowed':
    'Ce conseil risque de n’être jamais affiché, car l’erreur échoue aux mêmes tests que {other}. Ajoutez un test qui les distingue.',
  'advice-unreachable':
    'Ce conseil n’est jamais affiché, car aucun test n’échoue sur cette erreur. Faites qu’elle s’exécute et échoue à un test.',
  'focused-test':
    '`.only` désactive les autres tests de ce fichier, pour les élèves aussi. Retirez-le.',
  'broken-try-it':
    'L’onglet « Essayer » ne peut pas fonctionner : {detail} Exportez « run », et « scripts » avec un script par question ({count}).',
  'stray-starter':
    'Aucun apprenant ne reçoit ce fichier. Ajoutez son chemin sous "files.editable" dans exercise.yaml, ou supprimez-le.',
  'expected-boolean': '"{key}" doit valoir true ou false. Écrivez l’un des deux, sans guillemets.',
  'not-for-write-tests': '"{key}" ne va pas avec "kind: write-tests". Retirez l’un des deux.',
  'only-for-write-tests':
    'Une erreur ne prend "{key}" qu’avec "kind: write-tests". Retirez cette clé.',
  'no-bugs':
    'Il n’y a aucun bogue à détecter. Copiez solution.ts dans mistakes/<nom>.ts, et modifiez-le.',
  'stray-model-tests':
    'Ce fichier n’est jamais exécuté. Déplacez ses tests dans reference.test.ts.',
  'advice-hidden':
    'Ce conseil n’est jamais affiché, car son bogue est caché. Retirez-le, ou rendez le bogue visible.',
  'seed-fails':
    'Avec la graine {seed} : {detail} Faites en sorte que les tests tiennent pour tout tirage.',
  'seed-renames':
    'Avec la graine {seed}, "{test}" porte un autre nom, ou n’est pas exécuté. Ne faites dépendre du hasard ni le nom ni le nombre des tests.',
  'seed-lets-pass':
    'Ce fichier réussit tous les tests avec la graine {seed}. Faites en sorte qu’ils le détectent quel que soit le tirage.',
  'seed-unused':
    'Aucun test ne tire de nombre au hasard : tous les apprenants ont donc les mêmes données. Utilisez Math.random() dans un test, ou retirez "seed".',
  'example-fails':
    'Cet exemple ne s’exécute pas : {detail} Corrigez-le. S’il doit lever une erreur, ouvrez-le par "ts run fails".',
  'example-passes':
    'Cet exemple est marqué "fails", mais il s’exécute jusqu’au bout. Retirez ce mot.',
  'example-type-error':
    'Cet exemple a une erreur de type : {detail} Corrigez-la, ou mettez "// @ts-expect-error" au-dessus de la ligne.',
  'example-output': 'Ici, l’exemple affiche "{printed}". Corrigez l’exemple ou sa sortie.',
  'stray-test-file':
    'Ce fichier n’est jamais exécuté. Déplacez ses tests dans visible.test.ts ou hidden.test.ts, et les tests de types dans visible.test-d.ts ou hidden.test-d.ts.',
};

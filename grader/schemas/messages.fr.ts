import type { MessageCode } from './messages.en.ts';

export const FRENCH: Record<MessageCode, string> = {
  'type-error': 'Erreur de type : {detail}',
  'types-too-complex':
    'La vérification de vos types a pris trop de temps ou de mémoire. Simplifiez les plus imbriqués ou récursifs.',
  'platform-fault': 'Le correcteur a échoué, et vous n’y êtes pour rien. Réessayez.',
  'exercise-fault': 'Cet exercice est défectueux, et vous n’y êtes pour rien. Prévenez son auteur.',
  'unsupported-api': 'Les tests utilisent {api}, que le correcteur ne propose pas.',
  'unsupported-api-instead':
    'Les tests utilisent {api}, que le correcteur ne propose pas. Utilisez {instead}.',
  'too-large': 'Votre code fait {sizeKb} ko, au-delà de la limite de {limitKb} ko.',
  'too-many-files': 'Votre réponse dépasse la limite de {limit} fichiers.',
  'syntax-error': 'Erreur de syntaxe : {detail}',
  'unclosed-bracket': 'Ce `{bracket}` est ouvert, et jamais refermé.',
  'unopened-bracket': 'Ce `{bracket}` ne ferme rien. Retirez-le, ou ajoutez celui qui l’ouvre.',
  decorator:
    'Les décorateurs ne s’exécutent ni ici ni sous Vitest. Appelez plutôt la fonction vous-même.',
  'markdown-fence':
    'Cette ligne est un délimiteur de bloc Markdown, collé avec le code. Supprimez-la, ainsi que celle qui ferme le bloc.',
  'curly-quote':
    '{character} est un guillemet typographique, comme en mettent les traitements de texte. Le code veut des guillemets droits : \' ou ".',
  'invisible-character':
    'Il y a ici un caractère invisible ({character}). Supprimez-le ou retapez la ligne.',
  python:
    'Cela ressemble à du Python, or l’exercice est en TypeScript : écrivez `{typescript}` au lieu de `{python}`.',
  'too-deep': 'Votre code est trop imbriqué pour être compilé, ou enchaîne trop d’opérateurs.',
  'compile-limit':
    'La compilation a pris trop de temps ou de mémoire. La cause habituelle est une même erreur répétée des milliers de fois, comme un nom sans cesse redéclaré.',
  'too-many-tests':
    'Un fichier de tests peut en contenir au plus {limit}, et moins si leurs noms sont longs.',
  'import-refused': '`{specifier}` ne peut pas être importé ici. Cet exercice propose : {offered}.',
  'no-such-file':
    '`{specifier}` n’est ni l’un de vos fichiers, ni un fichier que vous pouvez lire. Si vous avez créé un fichier de ce nom, renommez-le : l’exercice se réserve ce nom.',
  'no-imports':
    '`{specifier}` ne peut pas être importé ici. Cet exercice ne propose aucun import, seulement les objets globaux standard.',
  'node-only':
    '`{name}` appartient à Node, et le bac à sable n’a ni les modules ni les objets globaux de Node. Imports proposés ici : {offered}.',
  'computed-import': "Ici, `import()` attend une chaîne littérale, comme `import('zod')`.",
  commonjs:
    '`{name}` relève de CommonJS, or votre fichier est un module ES : utilisez `import` et `export`. Imports proposés ici : {offered}.',
  'no-network':
    '`{name}` n’est pas disponible : le bac à sable n’a pas de réseau. Les tests fournissent à votre code tout ce qu’il lui faut.',
  'patched-built-in':
    'Contrairement à Node, on ne peut pas modifier ici les objets natifs ni les bibliothèques. Écrivez plutôt votre propre fonction. ({detail})',
  'needs-export': 'Ce test a besoin de `{name}`, que votre code n’exporte pas.',
  'missing-export': 'Les tests importent `{name}`, que votre code n’exporte pas.',
  'misspelt-export': 'Les tests importent `{name}`, mais votre code exporte `{near}`. Renommez-le.',
  unexported:
    '`{name}` existe, mais n’est pas exporté sous ce nom. Faites-le précéder de `export`, sans `default`.',
  thrown: 'Une erreur a été levée : {detail}',
  'values-differ': 'La valeur obtenue n’est pas celle attendue.',
  'did-not-throw': 'Une erreur était attendue, mais aucune n’a été levée.',
  'wrong-error': 'L’erreur levée n’est pas celle attendue.',
  'assertion-failed': 'Une assertion a échoué : {detail}',
  'unexpected-promise':
    'Le test a reçu une promesse alors qu’il attendait une valeur. Manque-t-il un `await`, ou y a-t-il un `async` de trop ?',
  'never-settled':
    'Une promesse reste en attente pour toujours : plus rien ne peut la résoudre ni la rejeter. Chaque chemin appelle-t-il `resolve` ou `reject` ?',
  'unhandled-rejection':
    'Une promesse a été rejetée sans que rien ne le gère : {detail}. Manque-t-il un `await` ou un `catch` ?',
  uncaught: 'Le rappel d’un minuteur a levé une erreur que rien ne pouvait intercepter : {detail}',
  'stack-overflow':
    'Dépassement de pile : une fonction s’appelle sans fin. La récursion atteint-elle son cas de base ?',
  'test-timeout': 'Toujours en attente après {limitMs} ms, soit le délai maximal.',
  'hidden-timeout': 'Un test caché attendait encore à la fin de son délai.',
  'cpu-limit':
    'Arrêt à la limite de {limitMs} ms de temps de calcul. Y a-t-il une boucle infinie ?',
  'reduced-cpu-limit':
    'Arrêt après {limitMs} ms de temps de calcul : la limite baisse quand d’autres tests en ont atteint une.',
  'endless-loop':
    'Bloqué dans la même boucle qu’un test précédent. Aucun test n’arrive au bout de cette boucle.',
  'run-cut-short':
    'Deux tests ont atteint une limite, et l’exécution s’est arrêtée là. Une soumission laisse plus de temps aux tests.',
  'too-many-stops': '{limit} tests ont atteint une limite, et les autres n’ont pas été exécutés.',
  'output-flood':
    'Votre code a trop affiché, et sa sortie est coupée. Y a-t-il un `console.log` dans une boucle ?',
  'cpu-budget': 'Les tests ont dépassé, ensemble, la limite de {limitMs} ms de temps de calcul.',
  'memory-limit':
    'Arrêt à la limite de mémoire de {limitMb} Mo. Quelque chose grossit-il sans fin ?',
  crashed: 'Votre code a demandé au moteur JavaScript plus qu’il ne peut donner, et a été arrêté.',
  'test-missing': 'Ce test s’exécute avec la solution de référence, mais pas avec la vôtre.',
  'ended-early': 'Le test s’est terminé avant d’atteindre la moindre assertion.',
  'rejects-right-code':
    '« {test} » échoue sur le code juste. Aucun bogue ne compte tant que tous vos tests n’y réussissent pas.',
  'no-own-tests':
    'Votre fichier ne contient aucun test qui s’exécute. Écrivez-en un avec `test(…)`.',
  'bug-missed': 'Tous vos tests réussissent malgré ce bogue.',
  'reference-fails': 'La solution de référence ne réussit pas « {test} » : {detail}',
  'no-tests': 'L’exercice n’a aucun test à exécuter.',
};

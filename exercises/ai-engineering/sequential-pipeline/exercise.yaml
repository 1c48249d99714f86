title: { en: Chain tools in a pipeline, fr: Enchaîner des outils dans un pipeline }
xp: 20
difficulty: intermediate
tags: [tool-use, workflows]
uses: [define-a-tool, execute-a-tool]
hints:
  - en: 'Keep two things as you go: the latest value, which starts as `input`, and the list of results so far.'
    fr: 'Gardez deux choses au fil des étapes : la dernière valeur, qui vaut `input` au départ, et la liste des résultats obtenus.'
  - en: Use a `for` loop, where `await` waits and `return` stops; `forEach` and `map` do neither. Tell a failure by the presence of the `error` key, not by a truthy value.
    fr: Utilisez une boucle `for`, où `await` attend et `return` arrête tout ; `forEach` et `map` ne font ni l’un ni l’autre. Reconnaissez un échec à la présence de la clé `error`, pas à sa valeur.
  - en: "Loop over `steps.entries()` and await `executeTool({ tool: step.tool, arguments: step.buildArguments(result) }, tools)`. If `'error' in outcome`, return it with the index. Otherwise set `result` and push it."
    fr: "Parcourez `steps.entries()` et attendez `executeTool({ tool: step.tool, arguments: step.buildArguments(result) }, tools)`. Si `'error' in outcome`, renvoyez l’erreur avec l’index. Sinon, mettez `result` à jour et ajoutez-le à la liste."
tests:
  gives the input to the first step:
    title: { fr: passe l’entrée à la première étape }
  gives each result to the next step:
    title: { fr: passe chaque résultat à l’étape suivante }
  reports the error and the step that failed:
    title: { fr: signale l’erreur et l’étape qui a échoué }
  reports a step that names an unknown tool:
    title: { fr: signale une étape qui désigne un outil inconnu }
  runs async steps one after the other, each once:
    title: { fr: 'exécute les étapes asynchrones l’une après l’autre, une fois chacune' }
  passes on a falsy result like any other:
    title: { fr: transmet un résultat « falsy » comme les autres }
  runs nothing after a failure:
    title: { fr: n’exécute plus rien après un échec }
  treats an empty error as a failure:
    title: { fr: traite une erreur vide comme un échec }
  returns the input when there are no steps:
    title: { fr: renvoie l’entrée quand il n’y a aucune étape }
mistakes:
  drops-falsy-results:
    advice:
      en: '`0`, `null` and `undefined` are results too. Look for a `||`, a `??` or an `if` that replaces or skips them.'
      fr: '`0`, `null` et `undefined` sont aussi des résultats. Cherchez un `||`, un `??` ou un `if` qui les remplace ou les ignore.'
  runs-after-a-failure:
    advice:
      en: You report the failure, but later steps still run. Return as soon as a step gives an error.
      fr: Vous signalez bien l’échec, mais les étapes suivantes s’exécutent quand même. Sortez de la fonction dès qu’une étape donne une erreur.
  loses-the-input:
    advice:
      en: With no steps there is no last result. Keep the latest value in a variable that starts as `input`.
      fr: Sans étape, il n’y a pas de dernier résultat. Gardez la dernière valeur dans une variable initialisée à `input`.

title: { en: Execute a tool, fr: Exécuter un outil }
xp: 20
difficulty: intermediate
tags: [tool-use, error-handling]
uses: [define-a-tool]
hints:
  - en: 'There are three ways out: no such tool, the tool worked, the tool failed. Deal with the first before you call anything.'
    fr: 'Il y a trois issues : l’outil n’existe pas, il réussit, il échoue. Traitez la première avant d’appeler quoi que ce soit.'
  - en: '`tools.find(…)` gives the tool or `undefined`. Call `fn` inside a `try`, and `await` it there: a `catch` only sees the rejection of a promise that was awaited.'
    fr: '`tools.find(…)` donne l’outil ou `undefined`. Appelez `fn` dans un `try`, avec `await` : un `catch` ne voit le rejet d’une promesse que si elle a été attendue.'
  - en: 'In the `try`, write `return { result: await tool.fn(call.arguments) }`. In the `catch`, the message is `thrown instanceof Error ? thrown.message : String(thrown)`.'
    fr: 'Dans le `try`, écrivez `return { result: await tool.fn(call.arguments) }`. Dans le `catch`, le message est `thrown instanceof Error ? thrown.message : String(thrown)`.'
tests:
  runs a known tool and returns its result:
    title: { fr: exécute un outil connu et renvoie son résultat }
  reports an unknown tool:
    title: { fr: signale un outil inconnu }
  reports the message of a tool that throws:
    title: { fr: transmet le message d’un outil qui lève une erreur }
  picks the right tool among several:
    title: { fr: choisit le bon outil parmi plusieurs }
  reports the message of an async tool that rejects:
    title: { fr: transmet le message d’un outil asynchrone qui échoue }
  calls only the named tool, once, with the arguments object:
    title: { fr: 'n’appelle que l’outil demandé, une fois, avec l’objet des arguments' }
  waits for the result of an async tool:
    title: { fr: attend le résultat d’un outil asynchrone }
  treats a falsy result like any other:
    title: { fr: traite un résultat « falsy » comme les autres }
  reports a thrown value that is not an Error:
    title: { fr: signale une valeur levée qui n’est pas une Error }
  reports only the message, whatever the kind of Error:
    title: { fr: 'ne transmet que le message, quel que soit le type d’Error' }
  does not mistake a built-in property for a tool:
    title: { fr: ne prend pas une propriété native pour un outil }
mistakes:
  no-await:
    advice:
      en: An async tool returns a promise. Without `await` inside the `try`, the promise itself becomes the result and its rejection escapes your `catch`.
      fr: Un outil asynchrone renvoie une promesse. Sans `await` dans le `try`, c’est la promesse qui devient le résultat, et son rejet échappe à votre `catch`.
  assumes-an-error:
    advice:
      en: JavaScript can throw any value, and a string has no `message`. Check `instanceof Error` first.
      fr: JavaScript permet de lever n’importe quelle valeur, et une chaîne n’a pas de `message`. Testez d’abord `instanceof Error`.
  object-lookup:
    advice:
      en: A plain object inherits properties such as `constructor`, so a look-up finds them too. Search the array, or use a `Map`.
      fr: Un objet simple hérite de propriétés comme `constructor`, qu’un accès par clé trouve aussi. Cherchez dans le tableau, ou utilisez une `Map`.
  drops-falsy-results:
    advice:
      en: A tool that returns `0` or `false` has succeeded. Only a throw is a failure, so there is no need to test the result.
      fr: Un outil qui renvoie `0` ou `false` a réussi. Seule une exception est un échec ; inutile donc de tester le résultat.

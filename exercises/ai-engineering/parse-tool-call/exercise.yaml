title: { en: Parse a tool call, fr: Décoder un appel d’outil }
xp: 15
difficulty: beginner
tags: [tool-use, json, error-handling]
uses: [execute-a-tool]
hints:
  - en: The text can be blank, broken, valid JSON of the wrong kind, or a JSON object. Deal with them in that order.
    fr: Le texte peut être vide, mal formé, du JSON valide mais du mauvais type, ou un objet JSON. Traitez les cas dans cet ordre.
  - en: "`JSON.parse` throws on broken text, and on blank text too. When it succeeds, remember that `typeof` says `'object'` for `null` and for arrays."
    fr: "`JSON.parse` lève une exception sur un texte mal formé, mais aussi sur un texte vide. S’il réussit, n’oubliez pas que `typeof` répond `'object'` pour `null` et pour les tableaux."
  - en: "In a `try`, compute `text.trim() === '' ? {} : JSON.parse(text)`. Then refuse the value if `typeof value !== 'object' || value === null || Array.isArray(value)`."
    fr: "Dans un `try`, calculez `text.trim() === '' ? {} : JSON.parse(text)`. Refusez ensuite la valeur si `typeof value !== 'object' || value === null || Array.isArray(value)`."
tests:
  turns a well-formed call into one for the dispatcher:
    title: { fr: transforme un appel bien formé en appel pour le répartiteur }
  reads empty text as no arguments:
    title: { fr: lit un texte vide comme une absence d’arguments }
  reports arguments that were cut short:
    title: { fr: signale des arguments tronqués }
  refuses an array:
    title: { fr: refuse un tableau }
  keeps every value as it is:
    title: { fr: conserve chaque valeur telle quelle }
  reads white space or an empty object as no arguments:
    title: { fr: lit des blancs ou un objet vide comme une absence d’arguments }
  does not repair broken JSON:
    title: { fr: ne répare pas un JSON mal formé }
  does not take null for an object:
    title: { fr: ne prend pas null pour un objet }
  refuses any other JSON that is not an object:
    title: { fr: refuse tout autre JSON qui n’est pas un objet }
mistakes:
  parses-blank-text:
    advice:
      en: "`JSON.parse('')` throws, yet blank text is a fair way to call a tool that has no parameters. Test for it before you parse."
      fr: "`JSON.parse('')` lève une exception, alors qu’un texte vide est une façon légitime d’appeler un outil sans paramètre. Testez ce cas avant de décoder."
  null-is-an-object:
    advice:
      en: "`typeof null` is `'object'`, so `null` needs a check of its own."
      fr: "`typeof null` vaut `'object'` : il faut donc tester `null` à part."
  array-is-an-object:
    advice:
      en: "`typeof []` is `'object'`. Tell arrays apart with `Array.isArray`."
      fr: "`typeof []` vaut `'object'`. Distinguez les tableaux avec `Array.isArray`."
  broken-means-empty:
    advice:
      en: Broken JSON must come back as the statement's exact error. Falling back on `{}` would run the tool without the arguments that the model meant.
      fr: Un JSON mal formé doit produire l’erreur exacte de l’énoncé. Se rabattre sur `{}` exécuterait l’outil sans les arguments voulus par le modèle.

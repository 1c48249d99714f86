title: { en: Validate the arguments, fr: Valider les arguments }
xp: 20
difficulty: intermediate
tags: [tool-use, validation, zod]
libraries: [zod]
hints:
  - en: zod does the checking. Your part is to describe an order, and to turn zod's issues into lines of text.
    fr: C’est zod qui vérifie. À vous de décrire une commande, puis de transformer ses erreurs en lignes de texte.
  - en: 'For the schema, look at `.min()`, `.max()`, `z.int()` and `.default()`. `schema.safeParse(args)` gives `{ success: true, data }` or `{ success: false, error }`, and each of `error.issues` has a `path` array and a `message`.'
    fr: 'Pour le schéma, voyez `.min()`, `.max()`, `z.int()` et `.default()`. `schema.safeParse(args)` donne `{ success: true, data }` ou `{ success: false, error }`, et chaque élément d’`error.issues` a un tableau `path` et un `message`.'
  - en: "On success, return `{ arguments: parsed.data }`. Otherwise map each issue to `(path.join('.') || 'arguments') + ': ' + message`, and join the lines with `'\\n'`."
    fr: "En cas de succès, renvoyez `{ arguments: parsed.data }`. Sinon, transformez chaque erreur en `(path.join('.') || 'arguments') + ': ' + message`, puis joignez les lignes avec `'\\n'`."
tests:
  accepts a valid order:
    title: { fr: accepte une commande valide }
  refuses a quantity that is sent as text:
    title: { fr: refuse une quantité envoyée sous forme de texte }
  gives a line for each wrong field:
    title: { fr: donne une ligne par champ erroné }
  refuses null in the place of the arguments:
    title: { fr: refuse null à la place des arguments }
  takes only a whole quantity within the bounds:
    title: { fr: 'n’accepte qu’une quantité entière, dans les bornes' }
  requires a sku that is not empty:
    title: { fr: exige un sku non vide }
  converts no value to another type:
    title: { fr: ne convertit aucune valeur dans un autre type }
  fills in defaults and drops unknown keys:
    title: { fr: ajoute les valeurs par défaut et écarte les clés inconnues }
  names each nested field by its whole path:
    title: { fr: désigne chaque champ imbriqué par son chemin complet }
  refuses what is not an object, even when every field is optional:
    title: { fr: 'refuse ce qui n’est pas un objet, même si tous les champs sont facultatifs' }
mistakes:
  coerces:
    advice:
      en: "`z.coerce` guesses what the model meant, and turns `true` into 1 as readily as `'3'` into 3. Refuse the value and let the model correct it."
      fr: "`z.coerce` devine l’intention du modèle, et change `true` en 1 aussi volontiers que `'3'` en 3. Refusez la valeur et laissez le modèle la corriger."
  first-issue-only:
    advice:
      en: The model needs every issue at once, each on its own line. Map over all of `error.issues`, and join with `'\n'`.
      fr: Le modèle a besoin de toutes les erreurs à la fois, une par ligne. Parcourez tout `error.issues`, et joignez avec `'\n'`.
  returns-the-input:
    advice:
      en: Defaults are filled in, and unknown keys dropped, only in zod's `data`. Return that rather than `args`, and check that `gift` has its default.
      fr: Seul le `data` de zod contient les valeurs par défaut, sans les clés inconnues. Renvoyez-le plutôt qu’`args`, et vérifiez que `gift` a sa valeur par défaut.
  null-as-an-object:
    advice:
      en: Hand `args` to zod as it came, `null` included. The issue then has an empty path, for which you write `arguments`.
      fr: Passez `args` à zod tel quel, même s’il vaut `null`. L’erreur a alors un chemin vide, que vous remplacez par `arguments`.

title: { en: Define a tool, fr: Définir un outil }
xp: 10
difficulty: beginner
tags: [tool-use, json-schema]
hints:
  - en: '`defineTool` has one check to make before it returns its four arguments as an object. `toSpec` needs only three of the four.'
    fr: '`defineTool` n’a qu’une vérification à faire avant de renvoyer ses quatre arguments dans un objet. `toSpec` n’a besoin que de trois d’entre eux.'
  - en: One regular expression can check both the characters and the length. Anchor it with `^` and `$`, or a single legal character will satisfy it.
    fr: Une seule expression régulière peut vérifier à la fois les caractères et la longueur. Ancrez-la avec `^` et `$`, sinon un seul caractère valide lui suffira.
  - en: 'Throw unless `/^[A-Za-z0-9_-]{1,64}$/.test(name)`. In `toSpec`, start with `const { name, description, parameters } = tool` and build a new object from those three.'
    fr: 'Levez une erreur si `/^[A-Za-z0-9_-]{1,64}$/.test(name)` est faux. Dans `toSpec`, partez de `const { name, description, parameters } = tool` et construisez un nouvel objet avec ces trois valeurs.'
tests:
  returns the name, description, parameters and function:
    title: { fr: 'renvoie le nom, la description, les paramètres et la fonction' }
  refuses a name with a space, and says which name:
    title: { fr: 'refuse un nom contenant une espace, et le cite' }
  describes a tool to the model without its function:
    title: { fr: décrit un outil au modèle sans sa fonction }
  accepts every kind of legal character, in any position:
    title: { fr: 'accepte chaque type de caractère valide, à toute position' }
  refuses any other character, in any position:
    title: { fr: 'refuse tout autre caractère, à toute position' }
  holds a name to the shortest and longest legal lengths:
    title: { fr: impose au nom ses longueurs minimale et maximale }
  keeps the function without calling it:
    title: { fr: conserve la fonction sans l’appeler }
  keeps every other property of the tool out of the spec:
    title: { fr: exclut de la spécification toute autre propriété de l’outil }
  leaves the tool unchanged when it makes the spec:
    title: { fr: produit la spécification sans modifier l’outil }
mistakes:
  leaks-the-function:
    advice:
      en: Check what goes into your spec. Spreading the tool copies everything, `fn` included; name the three properties that the model needs.
      fr: Vérifiez ce que contient votre spécification. Décomposer l’outil avec `...` copie tout, y compris `fn` ; nommez les trois propriétés dont le modèle a besoin.
  unanchored-pattern:
    advice:
      en: Illegal names are getting through. Without `^` and `$`, a pattern accepts any name that has one legal character somewhere.
      fr: Des noms invalides sont acceptés. Sans `^` ni `$`, un motif accepte tout nom qui contient au moins un caractère valide.
  no-length-limit:
    advice:
      en: 'The characters are right. Now check the length at both ends: 1 and 64 are legal, 0 and 65 are not.'
      fr: 'Les caractères sont bien vérifiés. Restent les deux bornes de la longueur : 1 et 64 sont valides, 0 et 65 ne le sont pas.'

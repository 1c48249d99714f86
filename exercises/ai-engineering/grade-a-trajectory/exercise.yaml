title: { en: Grade a trajectory, fr: Évaluer une trajectoire }
xp: 30
difficulty: intermediate
tags: [production, evaluation, testing]
hints:
  - en: Begin with a function that says whether two JSON values are equal. The rest is bookkeeping.
    fr: Commencez par une fonction qui dit si deux valeurs JSON sont égales. Le reste n’est que comptabilité.
  - en: Copy the run's calls into `extra`. For each expected call, remove its first match from that copy, or add it to `missing` if there is none.
    fr: Copiez les appels de l’exécution dans `extra`. Pour chaque appel attendu, retirez de cette copie sa première correspondance, ou ajoutez-le à `missing` s’il n’y en a pas.
  - en: Two objects are equal if both are arrays or neither is, they have as many keys, and each key's values are equal in turn. Once nothing is missing or extra, check the order by comparing the two lists position by position.
    fr: Deux objets sont égaux s’ils sont tous deux des tableaux ou ne le sont ni l’un ni l’autre, s’ils ont autant de clés et si les valeurs de chaque clé sont égales à leur tour. Quand rien ne manque ni n’est en trop, vérifiez l’ordre en comparant les deux listes rang par rang.
tests:
  passes the right answer by the right calls:
    title: { fr: accepte la bonne réponse obtenue par les bons appels }
  fails a wrong answer:
    title: { fr: refuse une mauvaise réponse }
  fails the right answer when a call is missing:
    title: { fr: refuse la bonne réponse s’il manque un appel }
  fails the right answer when a call is repeated:
    title: { fr: refuse la bonne réponse si un appel est répété }
  trims both answers and ignores their case:
    title: { fr: ignore la casse et les blancs autour des deux réponses }
  ignores the order of keys at any depth:
    title: { fr: ignore l’ordre des clés à toute profondeur }
  tells apart arguments that differ in any other way:
    title: { fr: distingue des arguments qui diffèrent de toute autre façon }
  pairs each call only once:
    title: { fr: n’apparie chaque appel qu’une fois }
  lists missing and extra calls in their original order:
    title: { fr: liste dans leur ordre les appels manquants et en trop }
  minds the order of calls only when asked to:
    title: { fr: ne tient compte de l’ordre des appels que sur demande }
  leaves its inputs as they were:
    title: { fr: laisse ses entrées intactes }
mistakes:
  trusts-the-answer:
    advice:
      en: The right answer by the wrong calls is a failure. `passed` depends on the calls too.
      fr: Une bonne réponse obtenue par de mauvais appels est un échec. `passed` dépend aussi des appels.
  compares-json-text:
    advice:
      en: '`JSON.stringify` keeps the order of keys, which a model changes at will. Compare key by key, at every depth.'
      fr: '`JSON.stringify` conserve l’ordre des clés, qu’un modèle change à sa guise. Comparez clé par clé, à toute profondeur.'

title: { en: Format a tool's result, fr: Mettre en forme le résultat d’un outil }
xp: 15
difficulty: beginner
tags: [tool-use, json]
uses: [execute-a-tool]
hints:
  - en: The message always has the same shape. Write a function that works out `content` alone, one case after another.
    fr: Le message a toujours la même forme. Écrivez une fonction qui ne calcule que `content`, cas par cas.
  - en: "`'error' in outcome` tells the two outcomes apart. `JSON.stringify` fails in two ways: it throws on a cycle or a `bigint`, and returns `undefined` for a function."
    fr: "`'error' in outcome` distingue les deux issues. `JSON.stringify` échoue de deux façons : il lève une exception sur un cycle ou un `bigint`, et renvoie `undefined` pour une fonction."
  - en: Return early for an error, for `typeof result === 'string'` and for `result === undefined`. Then `try { return JSON.stringify(result) ?? NOT_JSON; } catch { return NOT_JSON; }`.
    fr: Traitez d’abord l’erreur, puis `typeof result === 'string'` et `result === undefined`. Terminez par `try { return JSON.stringify(result) ?? NOT_JSON; } catch { return NOT_JSON; }`.
tests:
  answers the call with an object written as JSON:
    title: { fr: répond à l’appel avec un objet écrit en JSON }
  passes text on without quotes:
    title: { fr: transmet un texte sans guillemets }
  says that a tool with no result is done:
    title: { fr: indique qu’un outil sans résultat a terminé }
  marks a failure as an error:
    title: { fr: présente un échec comme une erreur }
  answers a failed call, even one with an empty message:
    title: { fr: 'répond à un appel en échec, même si son message est vide' }
  leaves any string as it stands:
    title: { fr: laisse toute chaîne intacte }
  writes a falsy result like any other:
    title: { fr: écrit un résultat « falsy » comme les autres }
  survives a result that makes JSON.stringify throw:
    title: { fr: survit à un résultat qui fait échouer JSON.stringify }
  gives text even when JSON.stringify gives none:
    title: { fr: donne un texte même quand JSON.stringify n’en donne pas }
  does not take a repeated object for a cycle:
    title: { fr: ne prend pas un objet répété pour un cycle }
mistakes:
  encodes-text-twice:
    advice:
      en: A string is text already. `JSON.stringify` would add quotes and backslashes for the model to wade through.
      fr: Une chaîne est déjà du texte. `JSON.stringify` lui ajouterait des guillemets et des échappements qui gênent la lecture du modèle.
  falsy-means-done:
    advice:
      en: '`0`, `false` and `null` are answers, and the model needs them. Only `undefined` becomes `Done`.'
      fr: '`0`, `false` et `null` sont des réponses, et le modèle en a besoin. Seul `undefined` devient `Done`.'
  throws-on-a-cycle:
    advice:
      en: '`JSON.stringify` throws on a cycle or a `bigint`. Catch that, or one odd result ends the whole conversation.'
      fr: '`JSON.stringify` lève une exception sur un cycle ou un `bigint`. Interceptez-la, sinon un seul résultat inattendu met fin à la conversation.'
  undefined-content:
    advice:
      en: "`JSON.stringify` doesn't always throw when it fails. For a function it returns `undefined`, although its type says `string`."
      fr: '`JSON.stringify` ne lève pas toujours d’exception quand il échoue. Pour une fonction, il renvoie `undefined`, bien que son type annonce `string`.'

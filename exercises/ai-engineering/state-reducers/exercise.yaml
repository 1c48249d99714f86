title: { en: Merge updates into the state, fr: Fusionner les mises à jour dans l’état }
xp: 20
difficulty: intermediate
tags: [graphs, state]
hints:
  - en: Both functions start from a shallow copy, and write only to that copy.
    fr: Les deux fonctions partent d’une copie superficielle, et n’écrivent que dans cette copie.
  - en: "Take the update's messages one at a time, and look for each `id` in the copy, not in `current`. Beware: `undefined === undefined`."
    fr: 'Prenez les messages de la mise à jour un par un, et cherchez chaque `id` dans la copie, pas dans `current`. Attention : `undefined === undefined`.'
  - en: 'With `index = merged.findIndex(({ id }) => id !== undefined && id === message.id)`, push if it is -1, or else assign `merged[index]`. In `applyUpdate`, loop over the keys of `update`: `next[key] = reducer ? reducer(state[key], value) : value`.'
    fr: 'Avec `index = merged.findIndex(({ id }) => id !== undefined && id === message.id)`, ajoutez le message si `index` vaut -1, sinon affectez `merged[index]`. Dans `applyUpdate`, parcourez les clés d’`update` : `next[key] = reducer ? reducer(state[key], value) : value`.'
tests:
  appends a message with a new id:
    title: { fr: ajoute à la suite un message dont l’id est nouveau }
  replaces the message with the same id, where it stands:
    title: { fr: remplace sur place le message de même id }
  reduces the keys that have a reducer, and overwrites the others:
    title: { fr: 'réduit les clés qui ont un réducteur, et écrase les autres' }
  replaces a message whole, keeping none of its old fields:
    title: { fr: 'remplace un message en entier, sans garder ses anciens champs' }
  replaces an id that came earlier in the same update:
    title: { fr: remplace un id apparu plus tôt dans la même mise à jour }
  always appends a message that has no id:
    title: { fr: ajoute toujours à la suite un message sans id }
  overwrites with a falsy value, with no reducers given:
    title: { fr: 'écrase avec une valeur « falsy », sans réducteur fourni' }
  calls a reducer with the old value then the new, only for an updated key:
    title:
      {
        fr: 'appelle un réducteur avec l’ancienne valeur puis la nouvelle, pour les seules clés mises à jour',
      }
  changes none of its arguments:
    title: { fr: ne modifie aucun de ses arguments }
mistakes:
  changes-the-list:
    advice:
      en: 'An earlier state has changed. Copy the list and the state before you write to them: a saved run still points to the old ones.'
      fr: 'Un état antérieur a changé. Copiez la liste et l’état avant d’y écrire : une exécution enregistrée pointe encore vers les anciens.'
  missing-ids-match:
    advice:
      en: Two messages with no `id` compare equal, since `undefined === undefined`. Look for a match only when the message has an `id`.
      fr: Deux messages sans `id` passent pour identiques, car `undefined === undefined`. Ne cherchez une correspondance que si le message a un `id`.
  searches-the-old-list:
    advice:
      en: One update can hold the same `id` twice. Search the list that you are building, not `current`.
      fr: Une mise à jour peut contenir deux fois le même `id`. Cherchez dans la liste que vous construisez, pas dans `current`.

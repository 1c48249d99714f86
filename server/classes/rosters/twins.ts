// Two rows that are probably one person. It is only ever a hint: an owner decides.
import { giveWay, mapGivingWay } from '../../../db/give-way.ts';
import { disagree, isCorrectionOf, mailboxOf, nameKey, type Person } from './identity.ts';
import { wordsOf } from './reader/sheet.ts';

type Listed = Person & { fromRoster: boolean };

/** So that thousands of namesakes don't make millions of pairs. */
const MOST_COMPARED = 20;

/** Pairs each person with at most one other, though several may be paired with the same. */
export async function findTwins<T extends Listed>(people: T[]): Promise<[T, T][]> {
  const signed = await mapGivingWay(people, (person) =>
    signsOf(person).map((sign) => ({ sign, person })),
  );
  await giveWay();
  const holders = Map.groupBy(signed.flat(), ({ sign }) => sign);
  const twins = new Map<T, T>();
  for (const person of people) {
    const twin = [...signsOf(person), ...hintsOf(person)]
      .flatMap((sign) => holders.get(sign)?.slice(0, MOST_COMPARED) ?? [])
      .map((holder) => holder.person)
      .find((other) => other !== person && twins.get(other) !== person && mayBeOne(person, other));
    if (twin) twins.set(person, twin);
    await giveWay();
  }
  return [...twins];
}

/** What a roster says of two rows tells them apart. What a learner typed doesn't. */
function mayBeOne(a: Listed, b: Listed): boolean {
  return !a.fromRoster || !b.fromRoster || !disagree(a, b) || isCorrectionOf(a, b);
}

/** A school may use an address or a number as a login, so all of these are compared together. */
function signsOf(person: Person): string[] {
  const { idNumber, sisUserId, sisLoginId, username } = person.identifiers;
  const ids = [person.email, idNumber, sisUserId, sisLoginId, username];
  return [...ids.flatMap((id) => (id ? `id:${id.toLowerCase()}` : [])), `name:${nameKey(person)}`];
}

/** What another row's sign could be: the name without its middle, or the start of the address. */
function hintsOf(person: Person): string[] {
  const [words, mailbox] = [wordsOf(person.name), mailboxOf(person)];
  const names = [words.toSpliced(1, words.length - 2), wordsOf(mailbox.replace(/\d/g, ''))];
  return [
    `id:${mailbox}`,
    ...names.flatMap((some) => (some.length > 1 ? `name:${some.sort().join(' ')}` : [])),
  ];
}

import {
  descendsFrom,
  type Draft,
  MAX_SEEN_WRITERS,
  survivingDrafts,
} from '../../server/contract/index.ts';
import { randomKey } from '../api/random-key.ts';
import { storage } from '../ui/storage.ts';
import { type Address, keyOf, readOutbox } from './outbox.ts';

export type Reason = NonNullable<Draft['setAside']>;

/** What one tab knows of one exercise's drafts, and which of them its editor shows. */
export class DraftBook {
  readonly address: Address;
  drafts: Draft[] = [];
  /** Undefined until there is a draft. */
  shown: Draft | undefined;
  /** False when the browser refused to store the last change. */
  isStored = true;
  readonly #unsent = new Set<string>();
  readonly #writer = `w${randomKey()}`;
  #sequence = 0;

  constructor(address: Address) {
    this.address = address;
    this.learn(readOutbox(address), { isUnsent: true });
  }

  get unsent(): Draft[] {
    return this.drafts.filter((draft) => this.#unsent.has(keyOf(this.address, draft)));
  }

  /** The drafts in conflict with the one shown. */
  get rivals(): Draft[] {
    return this.drafts.filter(({ setAside, code }) => !setAside && code !== this.shown?.code);
  }

  /** The new code replaces the draft shown, and any of `settled`. */
  write(code: string, settled: Draft[] = []): void {
    const twins = this.drafts.filter((one) => !one.setAside && one.code === this.shown?.code);
    const seen = lineageOf([...settled, ...twins], this.#writer);
    const draft = { writer: this.#writer, sequence: ++this.#sequence, seen, setAside: null, code };
    this.shown = { ...draft, savedAt: this.#now() };
    this.keep([this.shown]);
  }

  setAside(code: string, reason: Reason): void {
    const draft = { writer: `w${randomKey()}`, sequence: 1, seen: {}, setAside: reason, code };
    this.keep([{ ...draft, savedAt: this.#now() }]);
  }

  /** Puts drafts in the outbox. */
  keep(drafts: Draft[]): void {
    this.isStored = drafts.every((draft) =>
      storage.setItem(keyOf(this.address, draft), JSON.stringify(draft)),
    );
    this.learn(drafts, { isUnsent: true });
  }

  /** Takes in drafts from the server or from another tab. */
  learn(drafts: Draft[], { isUnsent = false } = {}): void {
    const all = [...drafts, ...this.drafts];
    const keyed = (list: Draft[]): string[] => list.map((draft) => keyOf(this.address, draft));
    this.drafts = survivingDrafts(all);
    for (const key of keyed(drafts)) {
      if (isUnsent) this.#unsent.add(key);
      else this.release(key);
    }
    // While the browser stores nothing new, an older draft in the outbox is better than none.
    const kept = keyed(this.drafts);
    if (this.isStored) for (const key of keyed(all)) if (!kept.includes(key)) this.release(key);

    const inUse = this.drafts.filter(({ setAside }) => !setAside);
    const { shown } = this;
    this.shown = inUse.find((draft) => shown && descendsFrom(draft, shown)) ?? inUse[0];
  }

  /** For a draft that is safe elsewhere, or replaced. */
  release(key: string): void {
    if (this.#unsent.delete(key)) storage.setItem(key, null);
  }

  /** Only the newest drafts are kept, so a clock that is behind must not make a new one look old. */
  #now(): string {
    const times = this.drafts.map(({ savedAt }) => Date.parse(savedAt) + 1);
    return new Date(Math.max(Date.now(), ...times)).toISOString();
  }
}

/** The writers that a draft made from `parents` has seen, the most recent last. */
function lineageOf(parents: Draft[], self: string): Draft['seen'] {
  const seen = new Map<string, number>();
  const entries = [
    ...parents.flatMap((parent) => Object.entries(parent.seen)),
    ...parents.map(({ writer, sequence }) => [writer, sequence] as const),
  ];
  for (const [writer, sequence] of entries) {
    const reached = Math.max(sequence, seen.get(writer) ?? 0);
    seen.delete(writer);
    if (writer !== self) seen.set(writer, reached);
  }
  return Object.fromEntries([...seen].slice(-MAX_SEEN_WRITERS));
}

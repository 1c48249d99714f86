import { compare, seen, takeChecksum } from './decisions.ts';

/** A circle is at most this many turns long, and counts once the loop has gone round it this often. */
const CIRCLE = { longest: 64, rounds: 4 };
const KEPT_TURNS = CIRCLE.longest * CIRCLE.rounds;
const LEAST_TURNS = 32;

/** One run of a loop, from its first turn to its last. */
export class Loop {
  turns = 0;
  readonly site: number;
  /** Of the latest turns. */
  readonly #checksums: (number | undefined)[] = [];
  /** Since that turn, each has decided as the one `length` turns before it. */
  #circle: { length: number; since: number } | undefined;
  /** What a `for…of` or a `for…in` walks. */
  #items: unknown;

  constructor(site: number) {
    this.site = site;
  }

  /** Whether the last half of its turns were the same few, over and over. */
  get isCircling(): boolean {
    // Only an array shows how near a walk is to its end.
    if (this.#items !== undefined && !Array.isArray(this.#items)) return false;
    return this.#circle !== undefined && this.#circle.since <= this.turns / 2;
  }

  over(items: unknown): unknown {
    return (this.#items = items);
  }

  turn(): void {
    if (Array.isArray(this.#items)) {
      seen(this.#items[this.turns]);
      compare(this.site, this.turns, this.#items.length);
    }
    this.#checksums[++this.turns % KEPT_TURNS] = takeChecksum(this.site);
    if (this.#circle && this.#ago(0) !== this.#ago(this.#circle.length)) this.#circle = undefined;
    if (!this.#circle && this.turns >= LEAST_TURNS && hasDoubled(this.turns)) this.#findCircle();
  }

  #findCircle(): void {
    const span = Math.min(this.turns / 2, KEPT_TURNS);
    const latest = Array.from({ length: span }, (_, turns) => this.#ago(turns));
    for (let length = 1; !this.#circle && length * CIRCLE.rounds <= span; length++) {
      if (latest.every((checksum, index) => checksum === latest[index % length]))
        this.#circle = { length, since: this.turns - span };
    }
  }

  #ago(turns: number): number | undefined {
    return this.#checksums[(this.turns - turns) % KEPT_TURNS];
  }
}

export function hasDoubled(count: number): boolean {
  return (count & (count - 1)) === 0;
}

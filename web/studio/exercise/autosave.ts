import type {
  ExerciseParams,
  FileChange,
  Files,
  StudioDraft,
} from '../../../server/contract/index.ts';
import { api } from '../../api/client.ts';
import { hasStatus, isTransient } from '../../api/errors.ts';
import { storage } from '../../ui/storage.ts';

/** `sent` is what last went to the server, which may have taken it even if no answer came. */
type Edit = FileChange & { sent?: string | null };

export interface DraftState {
  saved: StudioDraft;
  /** With the edits that are not saved yet. */
  files: Files;
  isDirty: boolean;
  /** Whether the browser refused to keep them meanwhile. */
  isAtRisk?: boolean;
  /** The edits to files that someone else has changed. They wait for a choice. */
  conflicts: FileChange[];
  error: Error | null;
}

const QUIET_MS = 500;
const RETRY_MS = 3000;

/** Takes edits to the server, and keeps them in this browser until it has them. */
export class Autosave {
  #state: DraftState;
  readonly #params: ExerciseParams;
  readonly #key: string;
  readonly #edits: Map<string, Edit>;
  readonly #listeners = new Set<() => void>();
  /** The edits that this tab last left in the browser, as JSON. The others there are another tab's. */
  #stored: string[];
  #timer: number | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(userId: string, params: ExerciseParams, saved: StudioDraft) {
    this.#params = params;
    this.#key = `studio:${userId}:${params.course}/${params.slug}`;
    this.#edits = new Map(this.#readStored());
    this.#stored = [...this.#edits].map((entry) => JSON.stringify(entry));
    this.#state = this.#stateOn(saved, null);
  }

  readonly read = (): DraftState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Null deletes the file. */
  edit(path: string, to: string | null): void {
    const from = this.#state.saved.files[path] ?? null;
    this.#edits.set(path, { path, from, ...this.#edits.get(path), to });
    this.#update(this.#state.saved, this.#state.error);
    this.#syncIn(QUIET_MS);
  }

  resolve(path: string, keep: 'mine' | 'theirs'): void {
    const { files, saved } = this.#state;
    this.#edits.delete(path);
    this.edit(path, (keep === 'mine' ? files : saved.files)[path] ?? null);
  }

  /** Saves what is edited, and takes in other editors' changes. Says whether nothing is left over. */
  sync(): Promise<boolean> {
    clearTimeout(this.#timer);
    const turn = this.#turn.then(() => this.#exchange());
    this.#turn = turn;
    return turn;
  }

  async #exchange(): Promise<boolean> {
    const params = this.#params;
    const changes = this.#sendable();
    try {
      // After a failure, first learn whether the server took what it was sent.
      if (changes.length === 0 || this.#state.error) {
        this.#update(await api('getStudioDraft', { params }), null);
        return this.#sendable().length > 0 ? await this.#exchange() : !this.#state.isDirty;
      }
      for (const { path, to } of changes) Object.assign(this.#edits.get(path) ?? {}, { sent: to });
      this.#store();
      const saved = await api('saveStudioDraft', { params, body: { changes } });
      for (const { path, to } of changes) {
        const edit = this.#edits.get(path);
        if (edit?.to === to) this.#edits.delete(path);
        else if (edit) edit.from = saved.files[path] ?? null;
      }
      this.#update(saved, null);
      return this.#state.conflicts.length === 0;
    } catch (error) {
      if (hasStatus(error, 409)) {
        this.#state = { ...this.#state, error: error as Error };
        return this.#exchange();
      }
      this.#update(this.#state.saved, error as Error);
      if (isTransient(error) && this.#listeners.size > 0) this.#syncIn(RETRY_MS);
      return false;
    }
  }

  #sendable(): FileChange[] {
    const waiting = new Set(this.#state.conflicts.map(({ path }) => path));
    return [...this.#edits.values()]
      .filter(({ path }) => !waiting.has(path))
      .map(({ path, from, to }) => ({ path, from, to }));
  }

  #syncIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.sync(), delayMs);
  }

  #update(saved: StudioDraft, error: Error | null): void {
    const state = this.#stateOn(saved, error);
    this.#state = { ...state, isAtRisk: !this.#store() && state.isDirty };
    for (const listener of this.#listeners) listener();
  }

  #readStored(): [string, Edit][] {
    return JSON.parse(storage.getItem(this.#key) ?? '[]') as [string, Edit][];
  }

  /** Says whether the browser took them. */
  #store(): boolean {
    const others = this.#readStored().filter(
      (entry) => !this.#stored.includes(JSON.stringify(entry)),
    );
    // Of two tabs' edits to one file, the browser keeps the one that changed last.
    const fresh = [...this.#edits].filter((entry) => !this.#stored.includes(JSON.stringify(entry)));
    const all = [...new Map([...this.#edits, ...others, ...fresh])];
    const isStored = storage.setItem(this.#key, all.length > 0 ? JSON.stringify(all) : null);
    if (isStored) this.#stored = [...this.#edits].map((entry) => JSON.stringify(entry));
    return isStored;
  }

  #stateOn(saved: StudioDraft, error: Error | null): DraftState {
    const files = new Map(Object.entries(saved.files));
    const conflicts: FileChange[] = [];
    for (const edit of this.#edits.values()) {
      const theirs = saved.files[edit.path] ?? null;
      if (theirs === edit.sent) edit.from = theirs;
      // One that was sent stays until the answer, or typing back to the old text would be lost.
      if (theirs === edit.to && [undefined, theirs].includes(edit.sent))
        this.#edits.delete(edit.path);
      else if (theirs !== edit.from && theirs !== edit.to) conflicts.push(edit);
      if (edit.to === null) files.delete(edit.path);
      else files.set(edit.path, edit.to);
    }
    return {
      saved,
      files: Object.fromEntries(files),
      conflicts,
      error,
      isDirty: this.#edits.size > 0,
    };
  }
}

export interface Message {
  id?: string;
  role: string;
  content: string | null;
}

export type Reducers<State> = {
  [Key in keyof State]?: (current: State[Key], update: State[Key]) => State[Key];
};

export function addMessages(current: Message[], update: Message[]): Message[] {
  throw new Error('Write addMessages: append each message, or replace the one with its id');
}

export function applyUpdate<State extends object>(
  state: State,
  update: Partial<State>,
  reducers: Reducers<State> = {},
): State {
  // `for (const key in update)` gives a key that TypeScript lets you use on all three.
  throw new Error('Write applyUpdate: return a new state with the update merged in');
}

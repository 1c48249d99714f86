export interface Message {
  id?: string;
  role: string;
  content: string | null;
}

export type Reducers<State> = {
  [Key in keyof State]?: (current: State[Key], update: State[Key]) => State[Key];
};

export function addMessages(current: Message[], update: Message[]): Message[] {
  const merged = [...current];
  for (const message of update) {
    // Two messages that have no id are not the same message.
    const index = merged.findIndex(({ id }) => id !== undefined && id === message.id);
    if (index === -1) merged.push(message);
    else merged[index] = message;
  }
  return merged;
}

export function applyUpdate<State extends object>(
  state: State,
  update: Partial<State>,
  reducers: Reducers<State> = {},
): State {
  const next = { ...state };
  for (const key in update) {
    const value = update[key] as State[typeof key];
    const reducer = reducers[key];
    next[key] = reducer ? reducer(state[key], value) : value;
  }
  return next;
}

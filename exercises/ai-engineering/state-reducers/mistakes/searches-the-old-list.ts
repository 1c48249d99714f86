type Message = { id?: string };
type State = Record<string, unknown>;
type Reducers = Record<string, (current: unknown, update: unknown) => unknown>;

export function addMessages(current: Message[], update: Message[]) {
  const all = [...current];
  for (const message of update) {
    const index = current.findIndex(({ id }) => id && id === message.id);
    all[index < 0 ? all.length : index] = message;
  }
  return all;
}

export function applyUpdate(state: State, update: State, reducers: Reducers = {}) {
  const next = { ...state, ...update };
  for (const key in update) if (reducers[key]) next[key] = reducers[key](state[key], update[key]);
  return next;
}

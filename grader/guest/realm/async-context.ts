// Node's AsyncLocalStorage, through which LangGraph's `interrupt()` finds the node that called it.
//
// An isolate has no promise hooks. But `await` and `then` both read a promise's `constructor` just
// before they add their reaction to it. That getter adds one of ours first, which V8 then runs right
// before theirs, and which brings back the store of the code that waited. Awaiting any other value
// reads nothing, so the worker and the build have each `await` make its value a promise first.

const { then } = Promise.prototype;

let store: unknown;
let isTracking = false;

/** The one instance that LangChain needs. Until it asks, promises cost what they did. */
export function startTracking(): object {
  isTracking = true;
  return {
    getStore: () => store,
    enterWith: (given: unknown) => void (store = given),
    run: runWith,
  };
}

export function noteWait(promise: unknown): void {
  if (!isTracking) return;
  const waiting = store;
  const resume = (): void => void (store = waiting);
  // `then` reads `constructor` too.
  isTracking = false;
  try {
    void then.call(promise, resume, resume);
  } catch {
    // It only inherits from Promise.prototype.
  } finally {
    isTracking = true;
  }
}

/** For a callback that no promise runs. */
export function withPresentStore(callback: () => void): () => void {
  const present = store;
  return () => runWith(present, callback);
}

export function clearStore(): void {
  store = undefined;
}

function runWith<T>(given: unknown, callback: () => T): T {
  const outer = store;
  store = given;
  try {
    return callback();
  } finally {
    store = outer;
  }
}

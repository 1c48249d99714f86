const PREFIX = 'toolsmith:';

/** `localStorage` under our prefix. A browser may block it or find it full, so nothing throws. */
export const storage = {
  getItem(key: string): string | null {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },

  keys(start: string): string[] {
    try {
      const names = Object.keys(localStorage).flatMap((key) => storage.nameOf(key) ?? []);
      return names.filter((name) => name.startsWith(start));
    } catch {
      return [];
    }
  },

  /** Our name for a key of the browser's, such as that of a `storage` event. */
  nameOf(key: string | null): string | undefined {
    return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
  },

  /** Null removes the key. Says whether it worked. */
  setItem(key: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      return true;
    } catch {
      return false;
    }
  },
};

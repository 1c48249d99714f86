/** `localStorage` under our prefix. A browser may block it or find it full, so nothing throws. */
export const storage = {
  getItem(key: string): string | null {
    try {
      return localStorage.getItem(`toolsmith:${key}`);
    } catch {
      return null;
    }
  },

  /** Null removes the key. Says whether it worked. */
  setItem(key: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(`toolsmith:${key}`);
      else localStorage.setItem(`toolsmith:${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

import { useMemo, useSyncExternalStore } from 'react';
import { storage } from './storage.ts';

/** What the browser refused to store. It lasts as long as the page, which then asks before it closes. */
const inMemory = new Map<string, string>();
const listeners = new Set<() => void>();

/** State that stays in this browser, shared by its tabs, until it is set to undefined. */
export function useKept<T>(
  key: string,
): [T | undefined, (change: (now?: T) => T | undefined) => void] {
  const json = useSyncExternalStore(subscribe, () => read(key));
  const value = useMemo(() => parse<T>(json), [json]);
  return [value, (change) => write(key, change(parse<T>(read(key))))];
}

function read(key: string): string | null {
  return inMemory.get(key) ?? storage.getItem(key);
}

function parse<T>(json: string | null): T | undefined {
  return json === null ? undefined : (JSON.parse(json) as T);
}

function write(key: string, value: unknown): void {
  const json = value === undefined ? null : JSON.stringify(value);
  if (storage.setItem(key, json) || json === null) inMemory.delete(key);
  else inMemory.set(key, json);
  addEventListener('beforeunload', warn);
  for (const notify of listeners) notify();
}

function warn(event: Event): void {
  if (inMemory.size > 0) event.preventDefault();
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  addEventListener('storage', notify);
  return () => {
    listeners.delete(notify);
    removeEventListener('storage', notify);
  };
}

/** A number as people type it, with a decimal comma or a percent sign. Null for an empty field. */
export function numberOf(text: string): number | null {
  return text.trim() ? Number(text.replace(',', '.').replace(/(?<=\d)\s*%/, '')) : null;
}

/** Whether a field is empty or holds a number from 0 to `max`. */
export function isBetween(text: string, max: number): boolean {
  const value = numberOf(text) ?? 0;
  return value >= 0 && value <= max;
}

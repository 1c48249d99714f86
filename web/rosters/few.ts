/** The start of a list that may be long. */
export function few(items: string[], most = 6): string {
  return items.slice(0, most).join(', ') + (items.length > most ? '…' : '');
}

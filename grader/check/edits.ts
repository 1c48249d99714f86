/** The source from `start` to `end`, replaced by `text`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The edits must not overlap. */
export function applyEdits(source: string, edits: Edit[]): string {
  return edits
    .toSorted((first, second) => second.start - first.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

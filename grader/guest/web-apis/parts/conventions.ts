// What every web API does in the same way.

type Inspect = (value: unknown, options: object) => string;
type Options = { depth?: number | null };

/** Gives a class its tag, and has `console.log` print its instances as Node does. */
export function describeClass<T extends object>(
  { prototype }: { prototype: T },
  name: string,
  shown: (keyof T)[] = [],
): void {
  // The build may have renamed the class.
  Object.defineProperty(prototype.constructor, 'name', { value: name });
  Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
  if (shown.length === 0) return;
  printWith(prototype, (self, inspect) => {
    const fields = Object.fromEntries(shown.map((key) => [key, self[key]]));
    return `${self.constructor.name} ${inspect(fields)}`;
  });
}

export function printWith<T extends object>(
  prototype: T,
  print: (self: T, inspect: (value: unknown) => string) => string,
): void {
  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
    configurable: true,
    value(this: T, _depth: number, options: Options, inspect: Inspect): string {
      return print(this, (value) => inspect(value, options));
    },
  });
}

/** An error with the `code` that Node gives it. */
export function coded<T extends Error>(error: T, code: string): T {
  return Object.assign(error, { code });
}

/** Web IDL's USVString. */
export function toText(value: unknown): string {
  return `${value as string}`.toWellFormed();
}

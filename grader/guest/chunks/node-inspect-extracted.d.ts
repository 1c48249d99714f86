declare module 'node-inspect-extracted' {
  export function format(...values: unknown[]): string;
  export function inspect(value: unknown, options?: object): string;
}

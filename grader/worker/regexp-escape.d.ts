// In Node 24, but not yet in the library of the TypeScript that Monaco embeds.
interface RegExpConstructor {
  escape(text: string): string;
}

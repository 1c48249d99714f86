/** The keys of an English locale file, for another language's to be checked against. */
export type Translation<English> = {
  [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};

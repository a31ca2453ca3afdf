/** The same ids as the English file: a missing or an extra one is a type error. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

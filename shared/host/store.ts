import type { Outcome } from './outcome';

/** Toolboard's own files for this config. Names are relative, with `/`. */
export interface Store {
  read(name: string): Promise<string | undefined>;
  /** The file names in a folder. */
  list(folder: string): Promise<readonly string[]>;
  write(name: string, text: string): Promise<Outcome>;
  remove(name: string): Promise<void>;
}

/** Starts at the root, a drive, a network share or the user's home, so that it does not depend on where Hermes runs. */
export const isAbsoluteFolder = (folder: string): boolean => /^(?:~(?:$|[/\\])|\/|[a-z]:[/\\]|\\\\)/iu.test(folder);

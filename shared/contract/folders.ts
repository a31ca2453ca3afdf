/**
 * Whether a path starts at the root, a drive, a network share or `~`, so that it does not depend on where Hermes runs.
 */
export const isAbsoluteFolder = (folder: string): boolean => /^(?:~(?:$|[/\\])|\/|[a-z]:[/\\]|\\\\)/iu.test(folder);

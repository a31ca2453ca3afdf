import { isAbsolute, resolve } from 'node:path';
import type { Intent } from '../../shared/contract/intents';
import { say } from '../../shared/messages';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, NEEDS_PLATFORM, repeatable, type Command } from './command';
import { checked, open } from './context';
import { EXIT, Stop } from './output';

interface FolderOptions extends ApplyOptions {
  readonly platform: string[];
  readonly read?: string[];
  readonly write?: string[];
  readonly anywhere?: boolean;
}

/**
 * Makes a relative path absolute, since Hermes runs in another folder than this command. The plugin expands `~` itself.
 */
const anchored = (folder: string): string => (folder.startsWith('~') || isAbsolute(folder) ? folder : resolve(folder));

export const folders: Command<FolderOptions> = {
  usage: 'folders',
  help: 'folders.help',
  flags: [
    NEEDS_PLATFORM,
    ['--read <dir>', 'folders.flag.read', repeatable],
    ['--write <dir>', 'folders.flag.write', repeatable],
    ['--anywhere', 'folders.flag.anywhere'],
    ...CHANGING,
  ],
  async run(options) {
    const { read = [], write = [], anywhere = false } = options;
    const named = [...read, ...write];
    // An empty name, as from a variable that is not set, must not stand for the current folder.
    if (named.length > 0 === anywhere || named.includes('')) throw new Stop(EXIT.usage, say('folders.say-which'));
    const { board } = await open(options);
    const columns = await checked(board, 'platform', options.platform);
    const limit = anywhere ? undefined : { read: read.map(anchored), write: write.map(anchored) };
    const draft = columns.map((column): Intent => ({ kind: 'folders', column, folders: limit }));
    return apply(board, draft, options);
  },
};

import type { Intent } from '../../shared/contract/intents';
import { say } from '../../shared/messages';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, NEEDS_PLATFORM, type Command } from './command';
import { checked, open } from './context';
import { EXIT, Stop } from './output';

export const people: Command<ApplyOptions & { readonly platform: string[] }> = {
  usage: 'people <name> [ids...]',
  help: 'people.help',
  flags: [NEEDS_PLATFORM, ...CHANGING],
  async run(options, [name = '', ...ids]) {
    if (name === '') throw new Stop(EXIT.usage, say('people.bad-name', { name }));
    const { board, view } = await open(options);
    const platforms = await checked(board, 'platform', options.platform);
    // Only the platforms where people write have a column for everyone else.
    const without = platforms.find((key) => !view.parts.some((each) => each.key === `${key}/others`));
    if (without !== undefined)
      throw new Stop(EXIT.usage, say('people.no-chat', { key: without }), { code: 'no-people' });
    // The list `family` is shown as "Family", so either spelling must find it.
    const keys = view.parts.map(({ key }) => key);
    const draft = platforms.map((platform): Intent => {
      const typed = `${platform}/people/${name}`;
      const alike = keys.includes(typed) ? typed : keys.find((key) => key.toLowerCase() === typed.toLowerCase());
      return { kind: 'people', column: alike ?? typed, ids };
    });
    return apply(board, draft, options);
  },
};

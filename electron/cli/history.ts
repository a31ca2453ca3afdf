import { LAST_ACCEPTED, type SaveDetail, type SaveSummary } from '../../shared/contract/history';
import { unknownName } from '../../shared/contract/names';
import { effectJson } from '../../shared/contract/effects';
import { say } from '../../shared/messages';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, DRY_RUN, type Command } from './command';
import { open, unknown, type Board } from './context';
import { driftJson, promptLines, promptsJson } from './drift';
import { EXIT, print, printJson, Stop, text, warn, type Line } from './output';
import { diffLines, effectLines } from './review';
import { namingIn, type Naming } from './naming';

async function savedChange(board: Board, id: string): Promise<SaveDetail> {
  const detail = await board.savedChange({ id });
  if (detail) return detail;
  const { saves, damaged } = await board.history({});
  const ids = saves.map((save) => save.id);
  if (damaged.includes(id) || ids.includes(id)) throw new Stop(EXIT.usage, say('cli.history.damaged', { id }));
  throw unknown(unknownName('save', id, [...ids, LAST_ACCEPTED]));
}

const changeLines = ({ effects, prompts }: Pick<SaveSummary, 'effects' | 'prompts'>, naming: Naming): Line[] => [
  ...effectLines(effects, naming),
  ...promptLines(prompts),
];

const titled = (title: string, lines: readonly Line[]): Line[] => [
  [{ text: title, style: 'yellow' }],
  ...(lines.length > 0 ? lines : [text('cli.history.no-effect')]),
  '',
];

function titleOf({ id, savedAt, restores }: SaveSummary): string {
  if (restores === undefined) return `${id}  ${savedAt}`;
  return `${id}  ${savedAt}  ${text(restores === LAST_ACCEPTED ? 'cli.history.put-back' : 'cli.history.restored', { restores })}`;
}

const jsonOf = ({ id, savedAt, effects, prompts, restores }: SaveSummary): object => ({
  id,
  savedAt,
  effects: effects.map(effectJson),
  ...promptsJson(prompts),
  restores,
});

async function keep(board: Board, { dryRun, json }: ApplyOptions): Promise<void> {
  const drift = await board.drift({ peek: true });
  // The settings are accepted even without drift, so that a home can be watched before its first save.
  const outcome = dryRun ? undefined : await board.acceptDrift({});
  if (outcome?.kind === 'failed') throw new Stop(EXIT.refused, outcome.message, { code: 'not-saved' });
  const status = drift ? (dryRun ? 'dry-run' : 'saved') : 'unchanged';
  const { effects = [], prompts = [] } = drift ?? {};
  if (json) printJson({ status, effects: effects.map(effectJson), ...promptsJson(prompts) });
  else
    print([
      ...changeLines({ effects, prompts }, await namingIn(board)),
      text(status === 'dry-run' ? 'cli.apply.dry-run' : `cli.keep.${status}`),
    ]);
}

async function showOne(board: Board, id: string, json?: boolean): Promise<void> {
  const save = await savedChange(board, id);
  if (json) printJson({ ...jsonOf(save), diff: save.diff });
  else print(titled(titleOf(save), [...changeLines(save, await namingIn(board)), ...diffLines(save.diff)]));
}

async function showAll(board: Board, json?: boolean): Promise<void> {
  const [{ saves, damaged }, drift] = await Promise.all([board.history({}), board.drift({ peek: true })]);
  if (json) return printJson({ history: saves.map(jsonOf), damaged, drift: drift && driftJson(drift) });
  const naming = await namingIn(board);
  print([
    ...(drift
      ? titled(text('cli.drift.title', { since: drift.since }), [
          ...changeLines(drift, naming),
          text('cli.drift.choices'),
        ])
      : []),
    ...saves.flatMap((save) => titled(titleOf(save), changeLines(save, naming))),
    ...damaged.map((id) => text('cli.history.damaged', { id })),
    text(saves.length > 0 ? 'cli.history.hint' : 'cli.history.empty'),
  ]);
}

export const history: Command<ApplyOptions & { readonly keep?: boolean }> = {
  usage: 'history [id]',
  help: 'cli.help.history',
  flags: [['--keep', 'cli.flag.keep'], DRY_RUN],
  async run(options, [id]) {
    if (options.keep && id !== undefined) throw new Stop(EXIT.usage, say('cli.keep.no-id'));
    if (options.dryRun && !options.keep) throw new Stop(EXIT.usage, say('cli.keep.needed'));
    const { board } = await open(options);
    if (options.keep) await keep(board, options);
    else await (id === undefined ? showAll(board, options.json) : showOne(board, id, options.json));
  },
};

export const restore: Command<ApplyOptions> = {
  usage: 'restore <id>',
  help: 'cli.help.restore',
  flags: CHANGING,
  async run(options, [id = '']) {
    const { board } = await open(options);
    const save = id === LAST_ACCEPTED ? undefined : await savedChange(board, id);
    const intent = save ? save.restore : (await board.drift({ peek: true }))?.putBack;
    if (!intent) return apply(board, [], options);
    if (options.installPlugin || (intent.needsPlugin && (save?.isAboutPlugin ?? true)))
      return apply(board, [intent], options);
    if (intent.needsPlugin && options.plugin) warn(text('cli.history.plugin-gone'));
    // Restores the settings without installing the plugin, even if they hold denials that nothing then enforces.
    return apply(board, [intent], { ...options, plugin: false });
  },
};

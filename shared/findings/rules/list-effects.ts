import { hasRule } from '../../catalog/catalog';
import { labelOfKey, labelsOfKeys } from '../../catalog/labels';
import { BUNDLE_PREFIX, CONTEXT_ENGINE, KANBAN, WILDCARDS } from '../../catalog/names';
import { listPath, PATHS } from '../../config/paths';
import type { Intent } from '../../contract/intents';
import { say } from '../../messages';
import type { ResolvedConfig } from '../../resolve/installation';
import { isPlain, namesForList } from '../../resolve/platform-names';
import { nativeToolsets, rowTools } from '../../resolve/reach';
import { NONE, overlaps } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf, removingName, withList, withNameReplaced } from '../fixes';
import { isPickerWritten, savedLists, type Rule, type RawFinding, type Subject } from '../subject';

/** Findings about lists whose names all exist, but which do not give what they seem to. */

const toolset = (name: string) => ({ kind: 'toolset', name }) as const;

export const guiHasEverything = (config: ResolvedConfig): boolean =>
  config.on('tui').names.get('all')?.rule === 'empty-list';

function* emptyCliList({ config }: Subject): Iterable<RawFinding> {
  const list = config.listOf('cli');
  const isEmpty = guiHasEverything(config);
  if (!isEmpty && (list?.length !== 0 || hasRule(config.catalog, 'guiHonoursDisabled'))) return;
  const filler = [CONTEXT_ENGINE, 'stt'].find((name) => !config.disabled.includes(name));
  yield {
    code: 'empty-cli-list',
    severity: isEmpty ? 'error' : 'note',
    at: list ? listPath('cli') : PATHS.disabled,
    places: ['cli'],
    message: say(isEmpty ? 'finding.empty-cli-list' : 'finding.empty-cli-list.fragile'),
    fix: () =>
      filler === undefined
        ? undefined
        : fixOf(say('fix.filler'), config, withList(config, listPath('cli'), [...(list ?? []), filler])),
  };
}

function* foreignToolsets({ config }: Subject): Iterable<RawFinding> {
  for (const { key, at, names } of savedLists(config)) {
    const wildcard = names.find((name) => WILDCARDS.includes(name));
    for (const [name, homes] of nativeToolsets(config.columns)) {
      const isListed = names.includes(name);
      if (!overlaps(config.on(key).chosen, rowTools(config, name)) || (!isListed && wildcard === undefined)) continue;
      const values = { name, platforms: labelsOfKeys(homes), platform: labelOfKey(key) };
      const off: Intent = { kind: 'switch', target: toolset(name), columns: [key], on: false };
      const label = say('fix.turn-off', { name });
      yield {
        code: 'foreign-toolset',
        severity: isListed ? 'warning' : 'note',
        at,
        item: name,
        names: [name],
        message: say(isListed ? 'finding.foreign-toolset' : 'finding.foreign-toolset.wildcard', values),
        fix: () => fixOf(label, config, withNameReplaced(config, at, name), off),
      };
    }
  }
}

/**
 * Finds the bundle of a plugin's platform, such as `hermes-irc`, in a list that also has a plain toolset name. Hermes
 * ignores it there.
 */
function* lostBundles({ config }: Subject): Iterable<RawFinding> {
  const { registry } = config;
  for (const { key, at, names } of savedLists(config)) {
    if (!names.some((name) => isPlain(config, name))) continue;
    for (const name of names) {
      if (!name.startsWith(BUNDLE_PREFIX) || registry.isKnown(name) || registry.members(name) === NONE) continue;
      const implied = [...namesForList(config, key, [name])].flatMap(([row, { rule }]) =>
        rule === 'implied' ? row : [],
      );
      // If most of the bundle's toolsets are listed beside it, the name is only a leftover from spelling it out.
      const isSpelledOut = implied.filter((row) => names.includes(row)).length > implied.length / 2;
      yield {
        code: 'bundle-lost',
        severity: isSpelledOut ? 'note' : 'warning',
        at,
        item: name,
        message: say('finding.bundle-lost', { name, platform: labelOfKey(key) }),
        fix: () =>
          isSpelledOut
            ? removingName(config, at, name)
            : fixOf(say('fix.spell-out'), config, withNameReplaced(config, at, name, implied)),
      };
    }
  }
}

function* hiddenKanban({ config }: Subject): Iterable<RawFinding> {
  const lists = savedLists(config).filter(({ key, names }) => {
    const { hidden, denied } = config.on(key);
    return names.includes(KANBAN) && (hidden & ~denied) !== NONE;
  });
  const columns = lists.map(({ key }) => key);
  const handWritten = lists.find(({ key }) => !isPickerWritten(config, key));
  const first = handWritten ?? lists[0];
  if (!first) return;
  const on: Intent = { kind: 'switch', target: toolset(KANBAN), columns, on: true };
  yield {
    code: 'kanban-hidden',
    severity: handWritten ? 'warning' : 'note',
    at: first.at,
    item: KANBAN,
    names: [KANBAN],
    places: columns,
    message: say('finding.kanban-hidden', { platforms: placeLabels(config, columns) }),
    fix: () => fixOf(say('fix.turn-on', { name: KANBAN }), config, config, on),
  };
}

function* notOnCron({ config }: Subject): Iterable<RawFinding> {
  const names = config.listOf('cron') ?? [];
  const at = listPath('cron');
  for (const { rule, name } of config.on('cron').subtractions) {
    if (rule !== 'cron' || !names.includes(name)) continue;
    yield {
      code: 'not-on-cron',
      // Nobody expects a cron job to ask questions, so `clarify` is only a note. A user who lists `memory` will miss
      // it.
      severity: name === 'clarify' || isPickerWritten(config, 'cron') ? 'note' : 'warning',
      at,
      item: name,
      names: [name],
      message: say(name === 'cronjob' ? 'finding.not-on-cron.scheduling' : 'finding.not-on-cron', { name }),
      fix: () => removingName(config, at, name),
    };
  }
}

export const listEffectRules: readonly Rule[] = [emptyCliList, foreignToolsets, lostBundles, hiddenKanban, notOnCron];

import { entryOf } from '../../catalog/catalog';
import { nameLabels } from '../../catalog/labels';
import { BUNDLE_PREFIX, RETIRED_NAMES, serverToolset } from '../../catalog/names';
import { PATHS } from '../../config/paths';
import type { Intent, Target } from '../../contract/intents';
import { hasReference } from '../../host/surroundings';
import { say } from '../../messages';
import { dropName } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { nativeToolsets, rowTools } from '../../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf, removingName, turnedOff, withNameReplaced } from '../fixes';
import { isToolsetName, labelsOf, toolCalled } from '../names';
import { BLOCKING_PLACES } from '../order';
import { keysOfInterest, savedLists, type Rule, type RawFinding, type Subject } from '../subject';
import { guiHasEverything } from './list-effects';
import { singleNames, unknownName } from './listed-names';
import { readsBlocks } from './shapes';

/** Findings about `agent.disabled_toolsets`: names that block nothing, too little or too much. */

const at = PATHS.disabled;
const blocking = (target: Target): Intent => ({ kind: 'everywhere', target, to: 'blocked' });
const blockedNames = (config: ResolvedConfig): string[] =>
  readsBlocks(config) ? singleNames(config, at, config.disabled) : [];

function* idleNames({ config }: Subject): Iterable<RawFinding> {
  for (const name of blockedNames(config).filter((each) => each && !hasReference(each))) {
    const place = { at, item: name, names: [name] };
    const tool = toolCalled(config, name);
    const isBundle = name.startsWith(BUNDLE_PREFIX) || entryOf(config.catalog.toolsets, name)?.posture === true;
    if (isToolsetName(config, name)) {
      if (!isBundle || config.registry.takes(name) !== NONE) continue;
      const message = say('finding.block-of-bundle', { name });
      yield {
        ...place,
        code: 'block-of-bundle',
        places: BLOCKING_PLACES,
        severity: 'warning',
        message,
        fix: () => removingName(config, at, name),
      };
    } else if (tool) {
      const message = say('finding.tool-as-toolset.block', { name, toolset: tool.row });
      const block = blocking({ kind: 'tool', name: tool.name });
      const fix = () => fixOf(say('fix.block', { name }), config, withNameReplaced(config, at, name), block);
      yield { ...place, code: 'tool-as-toolset', severity: 'warning', message, fix, stage: 'limits' };
    } else {
      const raw = unknownName(config, at, name, say('finding.result.blocks-nothing'));
      yield RETIRED_NAMES.includes(name) ? { ...raw, severity: 'note' } : raw;
    }
  }
}

/**
 * Whether the config comes from Hermes' "blank slate" setup, which blocks every toolset that it does not list. That
 * includes the desktop app's, though the user never meant to block those.
 */
function isBlankSlate(config: ResolvedConfig): boolean {
  const listed = config.listOf('cli') ?? [];
  return config.catalog.configurable.every((name) => listed.includes(name) || config.disabled.includes(name));
}

function* ignoredBlocks({ config }: Subject): Iterable<RawFinding> {
  const { catalog, platforms } = config;
  const deaf = platforms.filter((column) => config.column(column).disabled === 'ignored');
  const listless = deaf.filter(
    (column) => config.column(column).listKey === undefined && !config.column(column).variableList,
  );
  // TUI and Desktop are left out while an empty CLI list gives them every tool, since that has a finding of its own.
  const others = deaf.filter(
    (column) => !listless.includes(column) && !(config.column(column).emptyMeansAll && guiHasEverything(config)),
  );
  const keptOn = (scope: readonly string[], tools: ToolSet): ToolSet =>
    unionOf(scope, (column) => config.on(column).chosen & tools & ~config.unasked.tools);
  const closing = (tools: ToolSet) => () => fixOf(say('fix.block-there'), config, turnedOff(config, others, tools));

  // The tools that a block is meant for. `browser` also takes `web_search`, but nobody blocks it for that.
  const aimedAt = (name: string): ToolSet => config.registry.takes(name) & (rowTools(config, name) || ~NONE);
  const names = blockedNames(config);
  let reported = NONE;
  for (const name of names) {
    const tools = aimedAt(name);
    const kept = keptOn(others, tools);
    if (covers(reported, kept)) continue;
    reported |= kept;
    const platforms = placeLabels(
      config,
      others.filter((column) => keptOn([column], tools) !== NONE),
    );
    // A legacy name such as `browser_tools` is the only way to block part of a toolset, so its author knew what they
    // did.
    const isDeliberate = isBlankSlate(config) || entryOf(catalog.legacyNames, name) !== undefined;
    const id = nativeToolsets(config.columns).has(name) ? 'finding.block-ignored.added' : 'finding.block-ignored';
    const message = say(id, { name, platforms, tools: labelsOf(config, kept) });
    const severity = isDeliberate ? 'note' : 'warning';
    yield {
      code: 'block-ignored',
      severity,
      at,
      item: name,
      names: [name],
      places: BLOCKING_PLACES,
      message,
      fix: closing(tools),
    };
  }

  const onAcp = keptOn(listless, unionOf(names, aimedAt));
  if (onAcp === NONE) return;
  const message = say('finding.block-ignored-by-acp', { tools: labelsOf(config, onAcp) });
  const fix = () => fixOf(say('fix.block-there'), config, turnedOff(config, listless, onAcp));
  yield { code: 'block-ignored-by-acp', severity: 'note', at, names, places: listless, message, fix };
}

/** A blocked name that takes tools from another toolset, as `browser` takes `web_search`. */
function* tooWideBlocks(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  const { inventory } = config;
  const keys = keysOfInterest(subject).filter((key) => config.column(key).disabled !== 'ignored');
  const names = blockedNames(config);
  const isWithinOneRow = (name: string): boolean => inventory.rowsIn(config.registry.takes(name)).length <= 1;
  const deliberate = unionOf(names.filter(isWithinOneRow), config.registry.takes);
  for (const name of names) {
    const own = rowTools(config, name);
    const extra = config.registry.takes(name) & ~own & ~deliberate;
    if (extra === NONE) continue;
    // Whoever blocks a bundle means all of its tools. That is too wide only for a list that names one of its toolsets.
    const asks = (key: string): boolean =>
      [...config.on(key).names].some(
        ([other, { rule }]) =>
          (rule === 'listed' || own !== NONE) &&
          other !== name &&
          overlaps(rowTools(config, other) || (isWithinOneRow(other) ? config.registry.gives(other) : NONE), extra),
      );
    const asking = keys.filter(asks);
    if (asking.length === 0) continue;
    const lost = extra & unionOf(asking, (key) => unionOf(config.on(key).names.keys(), config.registry.gives));
    const message = say('finding.block-too-wide', {
      name,
      tools: labelsOf(config, lost),
      platforms: placeLabels(config, asking),
    });
    const fix = () =>
      fixOf(say('fix.block-only', { name }), config, dropName(config, at, name), blocking({ kind: 'toolset', name }));
    yield {
      code: 'block-too-wide',
      severity: 'warning',
      at,
      item: name,
      names: [name],
      message,
      fix: own === NONE ? undefined : fix,
    };
  }
}

function* listedButBlocked({ config }: Subject): Iterable<RawFinding> {
  const isBlocked = (name: string): boolean => {
    const tools = rowTools(config, name) || rowTools(config, serverToolset(name));
    return tools !== NONE && covers(config.disabledTools, tools);
  };
  const lists = savedLists(config).filter(({ names }) => names.some(isBlocked));
  const names = [...new Set(lists.flatMap((list) => list.names.filter(isBlocked)))];
  if (names.length === 0) return;
  const values = {
    names: nameLabels(names),
    count: names.length,
    platforms: placeLabels(
      config,
      lists.map(({ key }) => key),
    ),
  };
  yield {
    code: 'listed-but-blocked',
    severity: 'note',
    at,
    item: names[0],
    message: say('finding.listed-but-blocked', values),
  };
}

export const blockRules: readonly Rule[] = [idleNames, ignoredBlocks, tooWideBlocks, listedButBlocked];

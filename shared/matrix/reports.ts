import { limitUnder } from '../config/limit-kinds';
import { MAX_MCP_TOOLS } from '../config/maximums';
import { memo } from '../memo';
import type { Columns, ReportsApi, ReportsResults, Session } from '../contract/reports';
import { asEnforced, enforcementOn, unenforcedOn } from '../home/enforcement';
import { evidenceOn } from '../evidence/level';
import type { Home } from '../home/home';
import { profilesWithoutPlugin } from '../home/profiles';
import { offeredBy } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { bundlesIn } from '../resolve/bundles';
import { unseenInjections } from '../resolve/injected';
import { approvalOn, commandsOn, foldersOn } from '../resolve/limits';
import { mayPassAs } from '../resolve/locks';
import type { Resolution } from '../resolve/resolution';
import { resolveSession } from '../resolve/resolve-column';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { cellsOf, columnSets, listedNames, requestOf, stateOf } from '../views/cells';
import { gapsAmong } from '../views/gaps';
import { layoutOf } from '../views/layout';
import { requestTokens, tokensOf } from '../views/tokens';
import { cellsFor, idleNames, lookUp, misspelt } from './typed-names';

function resolutionsOf({ saved }: HomeSnapshot, { columns, session }: Columns): Resolution[] {
  if (session) return [resolveSession(saved, session.toolsets, session.role)];
  return (columns.length > 0 ? columns : [...saved.platforms, ...saved.parts]).map((key) => saved.on(key));
}

function injectedOn(snapshot: HomeSnapshot, resolution: Resolution): string[] {
  const { saved } = snapshot;
  const { gap } = enforcementOn(snapshot, saved, resolution.column.platform, 'lock');
  return unseenInjections(saved, asEnforced(snapshot, resolution)).filter(
    (toolset) => gap !== undefined || mayPassAs(saved, resolution, toolset),
  );
}

function toolNames(snapshot: HomeSnapshot, columns: Columns): ReportsResults['toolNames'] {
  const { inventory } = snapshot.saved;
  const names = memo((tools: ToolSet) => listedNames(inventory, tools));
  const unlisted = [...inventory.rows.values()].filter(({ standIn }) => standIn !== NONE);
  const entries = resolutionsOf(snapshot, columns).map((resolution) => {
    const { column, selected, allowed } = asEnforced(snapshot, resolution);
    const offered = offeredBy(snapshot, resolution);
    const evidence = evidenceOn(snapshot, column);
    // A real request names every tool that it had, so after one was seen, no injected toolset is unknown.
    const injected = evidence.level === 'seen' ? [] : injectedOn(snapshot, resolution);
    const tools = {
      selected: names(selected),
      allowed: names(allowed),
      offered: names(offered),
      unknown: [...unlisted.flatMap(({ name, set }) => (overlaps(set, allowed) ? name : [])), ...injected],
      uncertain: names(offered & snapshot.toolsThatAre('unknown', column.platform)),
      deferred: names(offered & snapshot.deferred),
      unenforced: names(unenforcedOn(snapshot, resolution)),
      tokens: requestTokens(snapshot, resolution),
      locked: resolution.locks.length > 0,
      needsApproval: names(allowed & approvalOn(snapshot.saved, resolution)),
      folders: foldersOn(snapshot.saved, resolution),
      commands: commandsOn(snapshot.saved, resolution),
      people: limitUnder(snapshot.saved.data, 'people', column.key)?.lists.ids,
      evidence: evidence.level,
      ...(evidence.level === 'seen' && { seenAt: new Date(evidence.at).toISOString() }),
    };
    return [columns.session ? column.platform : column.key, tools] as const;
  });
  return Object.fromEntries(entries);
}

function sessionColumn(snapshot: HomeSnapshot, session: Session): ReportsResults['sessionColumn'] {
  const { saved } = snapshot;
  const resolution = resolveSession(saved, session.toolsets, session.role);
  return {
    cells: cellsOf(saved, columnSets(snapshot, saved, resolution)),
    ...requestOf(snapshot, resolution),
    warnings: idleNames(saved, session.toolsets ?? []),
  };
}

function tally(snapshot: HomeSnapshot, columns: Columns): ReportsResults['tally'] {
  const { saved } = snapshot;
  const { data, registry, inventory, pluginActive } = saved;
  const resolutions = resolutionsOf(snapshot, columns);
  const [only, second] = resolutions;
  const inRequest = only && !second ? offeredBy(snapshot, only) & ~snapshot.deferred : NONE;
  const cost = (set: ToolSet) => (overlaps(set, inRequest) ? tokensOf(snapshot, set & inRequest) : undefined);
  const custom = [...bundlesIn(data).keys()].filter((name) => registry.custom.has(name) || !registry.isKnown(name));
  const sets = resolutions.map((each) => columnSets(snapshot, saved, each));
  return {
    tokensAt: layoutOf(inventory).rows.flatMap(({ row, tools }) => [row.set, ...tools.map(({ bit }) => bit)].map(cost)),
    custom: custom.map((name) => ({
      name: say(pluginActive ? 'cli.list.custom' : 'cli.list.dormant', { name }),
      states: sets.map((each) => stateOf(each, registry.gives(name))),
      tokens: cost(registry.gives(name)),
    })),
  };
}

export const reportsService = (home: Home): ReportsApi => ({
  leftUnread: () =>
    home.answer(({ surroundings, facts: { mcpPastLimit: servers = [] } }) => [
      ...surroundings.unreadable.map(({ cause, file }) => say(`capability.file.${cause}`, { file })),
      ...(servers.length > 0 ? [say('servers.pastLimit', { servers, most: MAX_MCP_TOOLS })] : []),
    ]),
  platforms: () => home.answer(({ saved }) => saved.platforms),
  lookUp: ({ names, as }) => home.answer(({ saved }) => lookUp(saved, names, as === 'tool')),
  misspelt: ({ names, as }) => home.answer(({ saved }) => misspelt(saved, names, as)),
  cellsOf: ({ target }) => home.answer(({ saved }) => cellsFor(saved, target)),
  toolNames: (columns) => home.answer((snapshot) => toolNames(snapshot, columns)),
  sessionColumn: (session) => home.answer((snapshot) => sessionColumn(snapshot, session)),
  tally: (columns) => home.answer((snapshot) => tally(snapshot, columns)),
  pluginStatus: () =>
    home.answer(async (snapshot) => {
      const { saved } = snapshot;
      const { state, loaded } = snapshot.facts.plugin;
      const gaps = gapsAmong(snapshot, saved, saved.platforms);
      const unenforced = gaps.map(({ gap, columns }) => ({ cause: gap, columns }));
      const active = saved.pluginActive;
      const others = profilesWithoutPlugin(await home.profilesAround(snapshot)).map(({ name }) => name);
      return {
        installed: state !== 'missing',
        outdated: state === 'outdated',
        active,
        loaded,
        unenforced,
        profilesWithoutPlugin: others,
      };
    }),
});

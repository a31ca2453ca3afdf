import { unsetReferences } from '../capabilities/references';
import { nameLabels } from '../catalog/labels';
import { serverToolset } from '../catalog/names';
import { nameFilter } from '../config/glob';
import { launchOf } from '../config/launch/launch';
import { MAX_MCP_TOOLS } from '../config/maximums';
import type { ServerToolView, ServerView } from '../contract/servers';
import { keptReadersNowWriting, readersNowWriting } from '../home/filter-memory';
import type { ServerFacts } from '../home/listings';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import { isReadOnly, writingTools } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row, Tool } from '../resolve/inventory';
import { approvalOn } from '../resolve/limits';
import { deniedEverywhere } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import { covers, membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { platformViews } from '../views/columns';
import { describeTool } from '../views/layout';
import type { ListingMemory } from './memory';
import { lacksClaims, modesOf } from './modes';

function filteredBecause(server: RunningServer, tool: Tool, matches: (name: string) => boolean): Message {
  if (tool.utility) return say('servers.tool.utilityOff', { key: utilitySwitch(tool) });
  if (matches(tool.label) === (server.filter === 'include')) return say('servers.tool.clash');
  return say(server.filter === 'include' ? 'servers.tool.notIncluded' : 'servers.tool.excluded');
}

const descriptionOf = (tool: Tool): Message | undefined =>
  tool.knownAs === 'named' ? say('servers.tool.named') : describeTool(tool);

const claimOf = ({ readOnly }: Tool): ServerToolView['claim'] =>
  readOnly === undefined ? undefined : readOnly ? 'reads' : 'writes';

function toolViews(server: RunningServer, row: Row, blocked: ToolSet): ServerToolView[] {
  const [passes, isBlocked] = [membership(server.passing), membership(blocked & row.set)];
  const matches = nameFilter(server[server.filter] ?? []);
  const offBecause = (tool: Tool): Message | undefined => {
    if (!passes(tool.position)) return filteredBecause(server, tool, matches);
    return isBlocked(tool.position) ? say('servers.blocked') : undefined;
  };
  return row.tools
    .filter(({ knownAs }) => knownAs !== 'standIn')
    .map((tool) => {
      const reason = offBecause(tool);
      const { name, label } = tool;
      return { name, label, description: descriptionOf(tool), claim: claimOf(tool), on: !reason, offBecause: reason };
    });
}

function sourceOf(facts: ServerFacts, row: Row, pastLimit: boolean): Message {
  if (pastLimit) return say('servers.source.pastLimit', { most: MAX_MCP_TOOLS });
  const listing = facts.mcpTools.find(({ server }) => server === row.server);
  if (!listing) return say(row.standIn === NONE ? 'servers.source.catalog' : 'servers.source.none');
  const time = listing.listedAt;
  if (time === undefined) return say('servers.source.cache');
  if (listing.outOfDate === undefined) return say('servers.source.unchecked', { time });
  return say(listing.outOfDate ? 'servers.source.outOfDate' : 'servers.source.own', { time });
}

function warningsOf({ facts, surroundings }: HomeSnapshot, config: ResolvedConfig, server: RunningServer): Message[] {
  const unset = unsetReferences(config.data, surroundings, server.name).map(({ message }) => message);
  const kept = keptReadersNowWriting(facts, config, server).map(({ label }) => label);
  const tools = [...new Set([...readersNowWriting(facts, config, server), ...kept])];
  if (tools.length === 0) return unset;
  return [...unset, say('servers.nowWrites', { server: server.name, tools: nameLabels(tools), count: tools.length })];
}

/** Hermes puts its question to the chat that made the call, unless the plugin first asks an owner. */
function selfApprovedOn(snapshot: HomeSnapshot, config: ResolvedConfig, row: Row): string[] {
  const writers = row.set & writingTools(config.inventory);
  return platformViews(snapshot).flatMap(({ key, inUse }) => {
    if (!inUse || config.column(key).writers !== 'people' || key === 'api_server') return [];
    const resolution = config.on(key);
    return overlaps(writers, givenBy(resolution) & ~approvalOn(config, resolution)) ? key : [];
  });
}

export function serverViews(snapshot: HomeSnapshot, config: ResolvedConfig, memory: ListingMemory): ServerView[] {
  const { facts } = snapshot;
  const { inventory, platforms } = config;
  const blocked = config.disabledTools | deniedEverywhere(config);
  const given = platforms.map((column) => ({ column, tools: givenBy(config.on(column)) }));
  return [...config.registry.servers.values()].flatMap((server): ServerView | [] => {
    const { name, enabled, passing } = server;
    const row = inventory.rows.get(serverToolset(name));
    if (!row) return [];
    const pastLimit = facts.mcpPastLimit?.includes(name) ?? false;
    const isBlocked = passing !== NONE && covers(blocked, passing);
    return {
      name,
      row: row.name,
      transport: launchOf(config.data, name)?.transport ?? (facts.pluginServers.includes(name) ? 'plugin' : 'none'),
      state: enabled ? (isBlocked ? 'blocked' : 'enabled') : 'disabled',
      source: sourceOf(facts, row, pastLimit),
      warnings: warningsOf(snapshot, config, server),
      failure: memory.failureOf(name, snapshot.saved.data),
      toolsKnown: row.standIn === NONE,
      pastLimit,
      outOfDate: facts.mcpTools.some((listing) => listing.server === name && listing.outOfDate),
      modes: modesOf(snapshot.saved, config, server, row),
      whyNotReadOnly:
        lacksClaims(row) && !isReadOnly(config, server) ? say('servers.mode.listFirst', { server: name }) : undefined,
      selfApprovedOn: server.asks ? selfApprovedOn(snapshot, config, row) : [],
      tools: toolViews(server, row, blocked),
      columns: given.filter(({ tools }) => overlaps(tools, row.set)).map(({ column }) => column),
    };
  });
}

import { BY_CREDENTIAL } from '../catalog/names';
import { defersTools } from '../config/settings';
import type { Host } from '../host/host';
import { sameStamps, type SeenRequest } from '../host/requests';
import { writeStored } from '../host/stored';
import { deferredTools } from '../resolve/deferred';
import { createInstallation, type ResolvedConfig } from '../resolve/installation';
import { givenBy } from '../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { HomeFiles } from './files';
import { isPlaced, lessonsIn, namesIn, stillTaught, taughtSources } from './lessons';

/** A platform's last real request, for as long as only Toolboard has changed the settings since. */
export interface Sighting {
  readonly at: number;
  /** Nothing at all has changed since. */
  readonly holds: boolean;
  /** What Hermes gave, before the plugin's filter. */
  readonly given: ToolSet;
  /** Those of them that the rules say are off. */
  readonly unexpected: ToolSet;
  /** What the rules say is on, and a whole request lacked. */
  readonly lacking: ToolSet;
}

export interface Seen {
  /** With all that requests add to it. */
  readonly saved: ResolvedConfig;
  readonly sightings: ReadonlyMap<string, Sighting>;
  /** The tools that wait behind `tool_search` instead of being in each request. */
  readonly deferred: ToolSet;
  /** By platform, what `tool_search` and its listing last added to a request. */
  readonly bridgeBytes: ReadonlyMap<string, number>;
}

function sightingOf(request: SeenRequest, holds: boolean, byRules: ResolvedConfig): Sighting {
  const { setOf } = byRules.inventory;
  const { at, column, carried, whole, tools } = request;
  const given = setOf(namesIn(request));
  if (!holds)
    return { at, holds, given, unexpected: setOf(carried?.unexpected ?? []), lacking: setOf(carried?.lacking ?? []) };

  const resolution = byRules.on(column);
  const expected = resolution.selected & ~resolution.hidden;
  const withheld = setOf(tools.flatMap((tool) => (tool.withheld ? tool.name : [])));
  const standIns = unionOf(byRules.inventory.rows.values(), ({ standIn }) => standIn);
  const lacking = whole ? (expected & ~given) | (givenBy(resolution) & withheld) : NONE;
  return { at, holds, given, unexpected: given & ~expected, lacking: lacking & ~standIns & ~resolution.needsShell };
}

/** A credential that only a service's environment has shows in the tools that it switches on. */
function credentialsShown(requests: readonly SeenRequest[], { credentials }: ResolvedConfig) {
  const shows = ({ toolset }: { toolset: string }): boolean =>
    requests.some(({ tools }) => tools.some((tool) => tool.toolset === toolset));
  return {
    homeAssistant: credentials.homeAssistant || shows(BY_CREDENTIAL.homeAssistant),
    xai: credentials.xai || shows(BY_CREDENTIAL.xai),
  };
}

export function withWhatWasSeen({ facts }: HomeFiles, unseen: ResolvedConfig): Seen {
  if (!facts.requests)
    return { saved: unseen, sightings: new Map(), deferred: deferredTools(unseen), bridgeBytes: new Map() };
  const { stamps } = facts.requests;
  const version = facts.installation?.version;
  const isSameRelease = ({ hermes }: SeenRequest) => !hermes || !version || hermes === version;
  const holds = (request: SeenRequest) => isSameRelease(request) && sameStamps(request.stamps, stamps);
  const isCurrent = (request: SeenRequest) => holds(request) || (isSameRelease(request) && !!request.carried);

  const requests = stillTaught(facts.requests, unseen, isCurrent);
  const lessons = lessonsIn(requests, unseen);
  const sources = taughtSources(unseen, requests, lessons);
  const byRules = createInstallation(sources).configOf(unseen.state);
  const { setOf, toolsIn } = byRules.inventory;
  const current = requests.filter((request) => isCurrent(request) && byRules.platforms.includes(request.column));
  const sightings = new Map(current.map((each) => [each.column, sightingOf(each, holds(each), byRules)]));

  const unplaced = lessons.filter((lesson) => !isPlaced(unseen, lesson));
  const seen = requests.map(({ column }) => {
    const guessed = unplaced.flatMap(({ name, columns }) => (columns.includes(column) ? name : []));
    const unexpected = toolsIn(sightings.get(column)?.unexpected ?? NONE).map(({ name }) => name);
    return [column, [...guessed, ...unexpected]] as const;
  });
  const sameVariables = requests.filter((request) => request.stamps['.env'] === stamps['.env']);
  const credentials = credentialsShown(sameVariables, unseen);
  const saved = createInstallation({ ...sources, credentials, seen: new Map(seen) }).configOf(unseen.state);

  const shown = [...lessons, ...current.flatMap(({ tools }) => tools)];
  const behind = (isBehind: boolean) =>
    setOf(shown.flatMap(({ name, deferred = false }) => (deferred === isBehind ? name : [])));
  return {
    saved,
    sightings,
    deferred: (deferredTools(saved) & ~behind(false)) | (defersTools(saved.data) ? behind(true) : NONE),
    bridgeBytes: new Map(requests.map(({ column, bridgeBytes }) => [column, bridgeBytes])),
  };
}

/** A save was planned with the sightings, so they outlast it: the board then shows what the review did. */
export async function carrySightings(host: Host, { saved, sightings }: Seen): Promise<void> {
  if (sightings.size === 0) return;
  const names = (tools: ToolSet) => saved.inventory.toolsIn(tools).map(({ name }) => name);
  const columns = [...sightings].map(([column, { at, unexpected, lacking }]) => ({
    column,
    at,
    unexpected: names(unexpected),
    lacking: names(lacking),
  }));
  await writeStored(host.store, 'carried.json', 1, { stamps: (await host.readHome()).requests?.stamps, columns });
}

import { gatewayVariables } from '../../capabilities/gateway-variables';
import { GUI_TOOLSETS } from '../../capabilities/query';
import { VARIABLES } from '../../capabilities/wanted';
import { hasRule } from '../../catalog/catalog';
import { labelOfKey } from '../../catalog/labels';
import { CONNECTIONS } from '../../catalog/migrations';
import { getIn } from '../../config/data';
import { PATHS } from '../../config/paths';
import { CODING_CONTEXT_PATH } from '../../config/settings';
import type { Intent } from '../../contract/intents';
import { statusOn } from '../../home/snapshot';
import { hasReference } from '../../host/surroundings';
import { say } from '../../messages';
import { whyListReplaced } from '../../resolve/impossible';
import { CODING, filledIn } from '../../resolve/outside';
import { givenAtTimes } from '../../resolve/reach';
import { rowTools } from '../../resolve/reach';
import { NONE, overlaps } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf } from '../fixes';
import { labelsOf } from '../names';
import { savedLists, type Rule, type RawFinding, type Subject } from '../subject';

/** Findings about settings outside the lists that change which tools a platform gets. */

function* gatewayOnlyVariables({ config, snapshot }: Subject): Iterable<RawFinding> {
  const found = gatewayVariables(config.data, snapshot.surroundings);
  const lostOnCli = snapshot.capabilities.filter(
    (each) =>
      statusOn(each, 'cli') !== 'ready' && overlaps(config.on('cli').chosen, config.inventory.setOf(each.tools)),
  );
  for (const name of VARIABLES.filter((each) => found[each]?.minLength)) {
    const severity = lostOnCli.some(({ setting }) => setting?.[0] === name) ? 'warning' : 'note';
    const message = say('finding.gateway-only-variable', { name });
    yield { code: 'gateway-only-variable', severity, at: [name], message };
  }
}

function* replacedLists({ config }: Subject): Iterable<RawFinding> {
  const { variableList } = config.column('tui');
  if (variableList) {
    const place = { at: [], item: GUI_TOOLSETS, file: variableList.file };
    const isWider = overlaps(config.on('tui').chosen, ~config.on('cli').chosen);
    const severity = isWider && variableList.file !== undefined ? 'warning' : 'note';
    yield { ...place, code: 'list-replaced', severity, message: whyListReplaced(variableList) };
  }
  const cli = config.on('cli');
  const added = givenAtTimes(config, cli) & cli.chosen & ~rowTools(config, CONNECTIONS);
  if (!cli.column.hasCodingFocus || added === NONE || !config.listOf('cli')) return;
  const message = say('finding.list-replaced.focus', { name: CODING, tools: labelsOf(config, added) });
  yield { code: 'list-replaced', severity: 'warning', at: CODING_CONTEXT_PATH, message };
}

function* variablesInLists({ config }: Subject): Iterable<RawFinding> {
  const raw = (at: RawFinding['at'], item: string) =>
    ({ code: 'list-variable', severity: 'warning', at, item }) as const;
  for (const { key, at, names } of savedLists(config)) {
    const column = config.column(key);
    for (const name of names.filter((item) => hasReference(filledIn(config, column, item)))) {
      yield column.fillsInVariables
        ? { ...raw(at, name), severity: 'note', message: say('finding.list-variable.unknown', { name }) }
        : { ...raw(at, name), message: say('finding.list-variable.unread', { name, platform: labelOfKey(key) }) };
    }
  }
  for (const name of config.disabled.filter(hasReference))
    yield { ...raw(PATHS.disabled, name), message: say('finding.list-variable.block', { name }) };
}

function* pendingConnections({ config }: Subject): Iterable<RawFinding> {
  const lists = savedLists(config).filter(({ key }) => {
    const { names, chosen } = config.on(key);
    return names.get(CONNECTIONS)?.rule === 'migration' && overlaps(chosen, rowTools(config, CONNECTIONS));
  });
  const [first] = lists;
  if (!first) return;
  const columns = lists.map(({ key }) => key);
  const off: Intent = { kind: 'switch', target: { kind: 'toolset', name: CONNECTIONS }, columns, on: false };
  yield {
    code: 'pending-migration',
    severity: 'warning',
    at: first.at,
    names: [CONNECTIONS],
    places: columns,
    message: say('finding.pending-migration.connections', { platforms: placeLabels(config, columns) }),
    fix: () => fixOf(say('fix.turn-off', { name: CONNECTIONS }), config, config, off),
  };
}

function* droppedBrowserBackend({ config }: Subject): Iterable<RawFinding> {
  const at = ['browser', 'backend'];
  const value = getIn(config.data, at);
  const isOn = config.platforms.some((key) =>
    overlaps(config.on(key).allowed, config.inventory.setOf(['browser_exec'])),
  );
  if (hasRule(config.catalog, 'browserHasOneDriver') && (value === false || value === 'off') && isOn)
    yield { code: 'pending-migration', severity: 'warning', at, message: say('finding.pending-migration.browser') };
}

export const outsideRules: readonly Rule[] = [
  gatewayOnlyVariables,
  replacedLists,
  variablesInLists,
  pendingConnections,
  droppedBrowserBackend,
];

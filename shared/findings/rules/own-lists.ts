import { hasRule } from '../../catalog/catalog';
import { closestName } from '../../catalog/closest';
import type { Column } from '../../catalog/columns';
import { printableName } from '../../catalog/labels';
import { NO_MCP } from '../../catalog/names';
import { isList, isTruthy, mappingAt } from '../../config/data';
import { listPath } from '../../config/paths';
import { RECORDS } from '../../host/records';
import { say, sentences, type Message } from '../../messages';
import { pathsUnder } from '../../plan/write';
import { excessOf } from '../../resolve/resolve-column';
import { NONE, unionOf, type ToolSet } from '../../resolve/tool-set';
import { polarityOf } from '../loose';
import { isToolsetName, labelsOf, toolCalled } from '../names';
import { PLATFORM_PARENTS, type Rule, type RawFinding, type Subject } from '../subject';
import { unknownName } from './listed-names';

/**
 * Findings about the toolset lists of cron jobs and webhook routes. Those lie beside prompts and secrets, so no fix
 * writes them.
 */

const ROUTE_LIST = 'toolsets';

function* deadRouteKeys({ config, snapshot }: Subject): Iterable<RawFinding> {
  const routes = PLATFORM_PARENTS.flatMap((at) => pathsUnder(config.data, [...at, 'webhook', 'extra', 'routes']));
  for (const route of routes) {
    for (const [key, value] of mappingAt(config.data, route)) {
      const isAboutTools = polarityOf(key, false) !== undefined || closestName(key, [ROUTE_LIST]) !== undefined;
      if (!isAboutTools || value === null || (key === ROUTE_LIST && !(isList(value) && value.length === 0))) continue;
      const at = [...route, key];
      const message =
        key === ROUTE_LIST ? say('finding.dead-key.route-list') : say('finding.dead-key.route', { setting: key });
      // The route goes by its index, since its path would put its name, which may be a secret, into the finding's id.
      const place = { at: [], item: `${routes.indexOf(route)}:${key}`, line: snapshot.document.lineOf(at), message };
      yield isTruthy(value) || key === ROUTE_LIST
        ? { ...place, code: 'dead-key', severity: 'warning' }
        : { ...place, code: 'idle-key', severity: 'note' };
    }
  }
}

/** The file that holds a job's or a route's own list, or `undefined` if that is config.yaml. */
const fileOf = ({ platform, ownList }: Column): string | undefined =>
  ownList?.setting ? undefined : RECORDS[platform === 'cron' ? 'cronJobs' : 'webhookRoutes'].file;

function resultIn(column: Column): Message {
  const name = printableName(column);
  const file = fileOf(column);
  if (file === undefined) return say('finding.result.route-gets-nothing');
  const values = { file, kind: column.platform };
  return name ? say('finding.result.own-list.named', { ...values, name }) : say('finding.result.own-list', values);
}

function* wrongNames({ config, snapshot }: Subject): Iterable<RawFinding> {
  for (const [place, column] of config.columns.entries()) {
    if (column.isPaused || column.ownList?.isHanded) continue;
    const { names = [], setting } = column.ownList ?? {};
    const file = fileOf(column);
    for (const [index, written] of names.entries()) {
      const name = column.platform === 'webhook' ? written.trim() : written;
      if (name === NO_MCP || isToolsetName(config, name)) continue;
      const raw = {
        at: [],
        item: `${place}:${name}`,
        file: file && `${snapshot.place.home}/${file}`,
        line: setting && snapshot.document.lineOf(setting, index),
      };
      const tool = toolCalled(config, name);
      if (tool) {
        const message = sentences(say('finding.own-list.tool', { name, toolset: tool.row }), resultIn(column));
        yield { ...raw, code: 'tool-as-toolset', severity: 'warning', message };
      } else {
        const { code, severity, message, names: meant } = unknownName(config, [], name, resultIn(column));
        yield { ...raw, code, severity, message, names: meant };
      }
    }
  }
}

function* emptyJobLists({ config, snapshot }: Subject): Iterable<RawFinding> {
  const count = snapshot.facts.cronJobs.filter((job) => job.hasEmptyList && !job.isPaused && !job.hasNoAgent).length;
  if (count === 0 || hasRule(config.catalog, 'emptyJobListIsNothing')) return;
  const { file } = RECORDS.cronJobs;
  const message = say('finding.dead-key.job-list', { count, file });
  yield { code: 'dead-key', severity: 'warning', at: [], item: file, file: `${snapshot.place.home}/${file}`, message };
}

/**
 * Finds jobs and routes that get more tools than their platform. They are counted and not named, since a job's name may
 * be the start of its prompt.
 */
function* widerOwnLists({ snapshot, config }: Subject): Iterable<RawFinding> {
  const extraOn = ({ key }: Column): ToolSet => excessOf(config, config.on(key));
  for (const platform of ['cron', 'webhook'] as const) {
    const wider = config.columns.filter(
      (column) => column.parent?.key === platform && !column.isPaused && extraOn(column) !== NONE,
    );
    if (wider.length === 0) continue;
    const setting = wider.find(({ ownList }) => ownList?.setting)?.ownList?.setting;
    const tools = labelsOf(config, unionOf(wider, extraOn));
    const message = say(`finding.own-list-wider.${platform}`, { count: wider.length, tools });
    yield {
      code: 'own-list-wider',
      severity: 'note',
      at: listPath(platform),
      line: setting && snapshot.document.lineOf(setting),
      message,
    };
  }
}

export const ownListRules: readonly Rule[] = [widerOwnLists, deadRouteKeys, emptyJobLists, wrongNames];

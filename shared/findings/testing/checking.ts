import { rewrite } from '../../config/yaml/rewrite';
import { snapshotOf } from '../../home/snapshot';
import { plainText } from '../../messages/plain';
import { createPlanner } from '../../plan/plan';
import { catalog, documentOf } from '../../testing/cases';
import { findingsOf } from '../find';

const SURROUNDINGS = {
  envFiles: [],
  envSlips: [],
  authFiles: [],
  unreadable: [],
  variables: {},
  texts: {},
  logins: [],
  programs: {},
  files: {},
  endpoints: {},
};

/** A home in memory. `inUse` are the platforms of its running gateway. */
export function snapshotFor({ yaml, mcpTools, version, plugin = false, inUse = [], home, lone = false }) {
  return snapshotOf({
    kind: 'ready',
    place: { configPath: 'config.yaml', home: lone ? undefined : 'home' },
    file: { kind: 'read', text: yaml, exists: true, revision: '' },
    document: documentOf(yaml),
    overlay: new Map(),
    facts: {
      plugin: { state: plugin ? 'current' : 'missing', loaded: false, folder: 'plugins' },
      mcpTools: [],
      pluginToolsets: [],
      pluginServers: [],
      gateway: { running: true, platforms: inUse, note: { variables: {}, settings: {} } },
      chats: [],
      cronJobs: [],
      webhookRoutes: [],
      ...home,
    },
    surroundings: SURROUNDINGS,
    choice: { catalog: { ...catalog, mcpTools, hermesVersion: version ?? catalog.hermesVersion } },
    named: [],
  });
}

export const findingsFor = (setup, withFixes = false) =>
  findingsOf(snapshotFor(setup), { withFixes }).map((finding) => ({ ...finding, text: plainText(finding.message) }));

export const problemsFor = (setup) => findingsFor(setup).filter(({ severity }) => severity !== 'note');

/** Plans intents and writes them into the text. `next` is the home after that save. */
export function applied(setup, intents, snapshot = snapshotFor(setup)) {
  const plan = createPlanner(snapshot.saved)(intents);
  const rewritten = rewrite(snapshot.document, plan.after.state.data, plan);
  if (rewritten.kind !== 'rewritten') throw new Error(`Not writable: ${plainText(rewritten.problem.message)}`);
  return { plan, next: { ...setup, yaml: rewritten.document.text, plugin: plan.after.state.pluginInstalled } };
}

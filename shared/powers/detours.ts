// Ways round: the tools and chat commands by which a caller gets what a tool that is off would have given.
import { hasRule } from '../catalog/catalog';
import { HOST_PYTHON_TOOL, SHELL_TOOL, spellingsOf } from '../catalog/names';
import { asText, getIn, isList, isTruthy } from '../config/data';
import { quickCommandsIn } from '../config/quick-commands';
import { memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { runsOnCodexAppServer } from '../config/settings';
import { enforcementOn } from '../home/enforcement';
import { withinReach } from '../home/offered';
import { writingTools } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import { FILE_WRITERS } from '../resolve/powers';
import { rowTools } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { sandboxOf, type CallerTools } from './caller-tools';

export type DetourKind =
  /**
   * These three run any program: in the terminal's backend, on this machine whatever the backend is, or through an MCP
   * server.
   */
  | 'terminal'
  | 'host'
  | 'server'
  /** A quick command runs one program that the config names. */
  | 'quick'
  /** A cron job or a kanban worker is another agent, with other tools. */
  | 'job'
  | 'worker'
  /** A job's output becomes a message to a profile, which answers with its own tools. */
  | 'delivery'
  /** A written file or skill is something that Hermes later runs or obeys. */
  | 'file'
  | 'skill'
  /** Codex brings its own shell. */
  | 'codex';

export interface Detour {
  readonly kind: DetourKind;
  /** The tools of which any one opens this detour. Empty if a chat command opens it. */
  readonly tools: ToolSet;
  readonly command?: string;
  /** The tools whose work the caller can get done this way. */
  readonly gives: ToolSet;
}

/** Rows whose work can be done from a shell: they act on files, programs or the network. */
const WITHIN_A_SHELLS_REACH = [
  'terminal',
  'file',
  'code_execution',
  'computer_use',
  'web',
  'browser',
  'memory',
  'session_search',
  'skills',
  'cronjob',
  'homeassistant',
];
const IN_THE_TERMINAL = [SHELL_TOOL, 'execute_code'];
const ON_THE_HOST = [HOST_PYTHON_TOOL, 'computer_use'];
/** With these the agent can run any program. */
export const SHELLS = [...IN_THE_TERMINAL, ...ON_THE_HOST];

export const shellsReach = memoByIdentity((config: ResolvedConfig) =>
  unionOf(WITHIN_A_SHELLS_REACH, (row) => rowTools(config, row)),
);

/** Whether subagents escape their parent's limits, which they do if they are another program or are run by Codex. */
const subagentsEscape = ({ data }: ResolvedConfig): boolean =>
  isTruthy(getIn(data, ['delegation', 'command'])) || getIn(data, ['delegation', 'api_mode']) === 'codex_app_server';

const SHELL_SERVER = /(?:^|[^a-z])(?:ssh|shell|bash|powershell|terminal|commander)(?:$|[^a-z])/iu;
const SHELL_VERB =
  /(?:^|[^a-z])(?:exec|(?:execute|run|send|start)[_-]?(?:command|cmd|code|script|process))(?:$|[^a-z])/iu;

/**
 * The MCP tools that probably run programs. MCP has no way to declare that, so this goes by the names of the writing
 * tools, their server and its package.
 */
const serverShells = memoByIdentity(
  ({ inventory, data }: ResolvedConfig): ToolSet =>
    unionOf(inventory.rowsIn(writingTools(inventory)), ({ server = '', set, tools }) => {
      const args = getIn(data, [...PATHS.servers, server, 'args']);
      const packages = (isList(args) ? args : []).map(asText).filter((arg) => arg.includes('mcp'));
      if ([server, ...packages].some((name) => SHELL_SERVER.test(name))) return set;
      return unionOf(tools, ({ label, bit }) => (SHELL_SERVER.test(label) || SHELL_VERB.test(label) ? bit : NONE));
    }) & writingTools(inventory),
);

/**
 * The tools that a cron job made by this caller could have. A job names its own toolsets, so only Cron's limits and the
 * maker's hold it back.
 */
function jobTools({ snapshot, config, inherited }: CallerTools): ToolSet {
  const { subtractions, denied } = config.on('cron');
  const withheld = enforcementOn(snapshot, config, 'cron').gap ? NONE : denied;
  const kept = unionOf(subtractions, ({ tools }) => tools) | withheld | inherited | snapshot.outOfReach('cron');
  const tools = config.registry.registered & ~kept;
  const { setOf } = config.inventory;
  return overlaps(tools, setOf([SHELL_TOOL])) ? tools : tools & ~setOf([HOST_PYTHON_TOOL]);
}

/** The detours that a set of tools opens by itself, without starting another agent. */
export function plainDetours({ snapshot, config }: Pick<CallerTools, 'snapshot' | 'config'>, had: ToolSet): Detour[] {
  const { setOf } = config.inventory;
  const [everything, shell] = [shellsReach(config), rowTools(config, SHELL_TOOL)];
  const detours: Detour[] = [
    { kind: 'terminal', tools: setOf(IN_THE_TERMINAL), gives: everything },
    { kind: 'host', tools: setOf(ON_THE_HOST), gives: everything },
    { kind: 'codex', tools: subagentsEscape(config) ? setOf(['delegate_task']) : NONE, gives: everything },
    { kind: 'server', tools: serverShells(config), gives: shell },
    { kind: 'file', tools: sandboxOf(snapshot) ? NONE : setOf(FILE_WRITERS), gives: shell },
    { kind: 'skill', tools: setOf(['skill_manage']), gives: shell },
  ];
  return detours.map((each) => ({ ...each, tools: each.tools & had })).filter(({ tools }) => tools !== NONE);
}

function commandDetours({ snapshot, config, mayRun }: CallerTools): Detour[] {
  const quick = quickCommandsIn(config.data).flatMap(({ name, runsProgram }) => (runsProgram ? name : []));
  const by = (kind: DetourKind, commands: readonly string[], gives: () => ToolSet): Detour[] =>
    commands.filter(mayRun).map((command) => ({ kind, tools: NONE, command, gives: gives() }));
  return [
    ...by('worker', ['kanban'], () => withinReach(snapshot, config.on('cli'))),
    // `/goal` can set a gate, which is a shell command that Hermes runs on this machine.
    ...by('host', ['goal'], () => shellsReach(config)),
    ...by('job', ['blueprint', 'suggestions'], () => withinReach(snapshot, config.on('cron'))),
    ...by('codex', ['codex-runtime'], () => shellsReach(config)),
    ...by('quick', quick, () => rowTools(config, SHELL_TOOL)),
  ];
}

export function detoursOf(callerTools: CallerTools): Detour[] {
  const { snapshot, config, tools, arrival } = callerTools;
  const deliversToBots = arrival && !arrival.isGuarded && hasRule(config.catalog, 'cronDeliversToBots');
  const by = (kind: DetourKind, names: readonly string[], gives: () => ToolSet): Detour[] => {
    const had = tools & config.inventory.setOf(names);
    return had === NONE ? [] : [{ kind, tools: had, gives: gives() }];
  };
  return [
    ...plainDetours(callerTools, tools),
    ...by('job', spellingsOf('cronjob'), () => jobTools(callerTools)),
    ...by('worker', ['kanban_create'], () => withinReach(snapshot, config.on('cli'))),
    ...by('delivery', deliversToBots ? spellingsOf('cronjob') : [], () => withinReach(snapshot, config.on('cli'))),
    ...commandDetours(callerTools),
    ...(runsOnCodexAppServer(config.data) ? [{ kind: 'codex', tools: NONE, gives: shellsReach(config) } as const] : []),
  ];
}

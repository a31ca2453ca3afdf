import { createInterface } from 'node:readline';
import type { Draft } from '../../shared/contract/intents';
import { unknownName } from '../../shared/contract/names';
import type { LaunchDetails, ListingPlan, ServerView } from '../../shared/contract/servers';
import type { Failure } from '../../shared/host/host';
import { say, type MessageId } from '../../shared/messages';
import type { ApplyOptions } from './apply';
import { change } from './change';
import { CHANGING_PROFILES, PLATFORM, type Command } from './command';
import { checked, open, sure, unknown, type Board, type Invocation } from './context';
import { EXIT, print, printJson, Stop, table, text, warn, worded } from './output';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function serverNamed(board: Board, name: string): Promise<ServerView> {
  const servers = await sure(board.servers({ draft: [] }));
  const server = servers.find((each) => each.name === name) ?? servers.find(({ row }) => row === name);
  if (server) return server;
  const names = servers.map((each) => each.name);
  throw unknown(unknownName('server', name, names));
}

function factLines(facts: readonly (readonly [label: MessageId, value: string | undefined])[]): string[] {
  return facts.flatMap(([label, value]) => (value ? `  ${text(label)}: ${value}` : []));
}

function detailLines({ words, folder, names }: LaunchDetails, runsProgram: boolean): string[] {
  return factLines([
    [runsProgram ? 'servers.dialog.fact.command' : 'servers.dialog.fact.address', words.join(' ')],
    ['servers.dialog.fact.folder', folder],
    [runsProgram ? 'servers.dialog.fact.variables' : 'servers.dialog.fact.headers', names.join(', ')],
  ]);
}

function planLines(plan: ListingPlan, details: LaunchDetails | null): string[] {
  const { runsProgram, proxy, sendsLogin, unset } = plan;
  const kind = runsProgram ? 'program' : 'address';
  return [
    text(`servers.dialog.${kind}`),
    ...factLines([
      ['servers.dialog.fact.program', plan.program],
      ['servers.dialog.fact.package', plan.package],
      ['servers.dialog.fact.host', plan.host],
    ]),
    ...(details ? detailLines(details, runsProgram) : [text('servers.cli.hidden', { kind })]),
    ...(proxy ? [text('servers.dialog.proxy', { proxy })] : []),
    ...(sendsLogin ? [text('servers.dialog.login')] : []),
    ...(unset.length > 0 ? [text('servers.dialog.unset', { names: unset, count: unset.length })] : []),
  ];
}

/** Asks for consent, but only on a terminal: a pipe may never answer, or may hold input meant for something else. */
async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  process.stderr.write(`${text('servers.cli.question')} `);
  const answers = createInterface(process.stdin);
  const { value = '' } = (await answers[Symbol.asyncIterator]().next()) as { value?: string };
  answers.close();
  return /^(?:y|yes|s|sim)$/iu.test(value.trim());
}

const notListed = ({ message }: Failure): Stop => new Stop(EXIT.usage, message, { code: 'cannot-list' });

/**
 * Lists a server's tools. The server has its own process group, which Ctrl+C does not reach, so signals cancel the
 * listing instead.
 */
async function listed(board: Board, server: string, ticket: string) {
  const cancel = () => void board.cancelListing({});
  for (const signal of INTERRUPTIONS) process.on(signal, cancel);
  const result = await board.listTools({ server, ticket }).finally(() => {
    for (const signal of INTERRUPTIONS) process.off(signal, cancel);
  });
  if (result.kind === 'failed') throw notListed(result);
  return result;
}

function printTools({ name, tools }: ServerView): void {
  const rows = tools.map(({ label, on, claim, offBecause }) => [
    on ? ({ text: '✓', style: 'green' } as const) : ({ text: '✗', style: 'dim' } as const),
    label,
    { text: claim ? text(`servers.claim.${claim}`) : '', style: claim === 'reads' ? undefined : ('yellow' as const) },
    { text: offBecause ? worded(offBecause) : '', style: 'dim' as const },
  ]);
  print([
    [{ text: text('servers.listed', { server: name, count: tools.length }), style: 'bold' }],
    ...table(rows),
    ...(tools.length > 0 ? [text('servers.claim.whose')] : []),
  ]);
}

const list: Command<Invocation & { readonly yes?: boolean; readonly showArguments?: boolean }> = {
  usage: 'list <server>',
  help: 'servers.cli.list',
  flags: [
    ['--yes', 'servers.cli.yes'],
    ['--show-arguments', 'servers.cli.showArguments'],
  ],
  async run(options, [typed = '']) {
    const { board } = await open(options);
    const { name } = await serverNamed(board, typed);
    const plan = await board.planListing({ server: name });
    if (plan.kind === 'failed') throw notListed(plan);
    if (!options.yes || options.showArguments) {
      const lines = planLines(plan, options.showArguments ? await board.openLaunch({ server: name }) : null);
      if (options.json) warn(...lines);
      else print(lines);
    }
    if (!options.yes && !(await agrees()))
      throw new Stop(EXIT.refused, say('servers.cli.declined'), { code: 'needs-yes' });
    const { skipped } = await listed(board, name, plan.ticket);
    if (skipped > 0) warn(text('servers.skipped', { count: skipped }));
    const view = await serverNamed(board, name);
    // A tool without a claim is only named in a filter, and is not one that the server listed.
    const tools = view.tools.filter(({ claim }) => claim !== undefined);
    const jsonOf = ({ name: tool, label, on, claim }: (typeof tools)[number]) => ({
      name: label,
      hermesName: tool,
      readOnly: claim === 'reads',
      on,
    });
    if (options.json) printJson({ server: name, tools: tools.map(jsonOf) });
    else printTools({ ...view, tools });
  },
};

function readOnlyDraft(view: ServerView, columns: string[]): Draft {
  const { name: server, row, modes, whyNotReadOnly } = view;
  const isEverywhere = columns.length === 0;
  if (isEverywhere && !modes)
    throw new Stop(EXIT.refused, say('servers.mode.notOurs', { server }), { code: 'not-ours' });
  if (whyNotReadOnly)
    throw new Stop(EXIT.refused, [whyNotReadOnly, say('servers.cli.listWith')], { code: 'not-listed' });
  return isEverywhere && modes ? modes.to['read-only'] : [{ kind: 'read-only', row, columns }];
}

const readOnly: Command<ApplyOptions & { readonly platform?: string[] }> = {
  usage: 'read-only <server>',
  help: 'servers.cli.readOnly',
  flags: [PLATFORM, ...CHANGING_PROFILES],
  run(options, [typed = '']) {
    return change(options, [], async (board, ifPresent) => {
      const found = await ifPresent(typed, serverNamed(board, typed));
      return found ? readOnlyDraft(found, await checked(board, 'platform', options.platform)) : [];
    });
  },
};

export const mcp: Command = { usage: 'mcp', help: 'servers.cli.mcp', commands: [list, readOnly] };

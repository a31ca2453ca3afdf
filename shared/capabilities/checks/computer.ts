import { hasReference } from '../../host/surroundings';
import { say, sentences } from '../../messages';
import type { Facts } from '../facts';
import { allOf, anyOf, chosenBy, missing, ready, unknown, whenMissing, type Verdict } from '../verdict';
import type { Check } from './check';

export function backendOf(facts: Facts): string {
  const fromVariable = facts.isSet('TERMINAL_ENV') ? facts.word('TERMINAL_ENV') : 'local';
  const value = facts.value('terminal.backend');
  if (value === undefined) return fromVariable;
  // Hermes compares `terminal.backend` exactly as written, whereas it trims and lower-cases its other settings.
  return typeof value === 'string' && !hasReference(value) ? value : facts.choice('terminal.backend');
}

/**
 * Hermes runs the container program to see whether it works. Toolboard starts no program, so it can only look for it.
 */
function container(facts: Facts, id: 'docker' | 'singularity'): Verdict {
  const program = facts.program(id, id, say('capability.terminal.program.fix', { name: id }));
  return program.status === 'ready' ? unknown(sentences(program.source, say('capability.terminal.untried'))) : program;
}

function ssh(facts: Facts): Verdict {
  const part = (key: string, variable: 'TERMINAL_SSH_HOST' | 'TERMINAL_SSH_USER') =>
    facts.setting(key) ??
    whenMissing(facts.variable(variable), {
      summary: say('capability.missing'),
      fix: say('capability.setting.fix', { key }),
    });
  return allOf(part('terminal.ssh_host', 'TERMINAL_SSH_HOST'), part('terminal.ssh_user', 'TERMINAL_SSH_USER'));
}

function modal(facts: Facts): Verdict {
  const tokens = allOf(facts.variable('MODAL_TOKEN_ID'), facts.variable('MODAL_TOKEN_SECRET'));
  const direct = allOf(anyOf(tokens, facts.file('modalLogin')), facts.package('modal'));
  return anyOf(direct, facts.choice('terminal.modal_mode') === 'direct' ? undefined : facts.nous);
}

function vercel(facts: Facts): Verdict {
  const token = allOf(
    facts.variable('VERCEL_TOKEN'),
    facts.variable('VERCEL_PROJECT_ID'),
    facts.variable('VERCEL_TEAM_ID'),
  );
  return allOf(anyOf(token, facts.variable('VERCEL_OIDC_TOKEN')), facts.package('vercel'));
}

function terminal(facts: Facts): Verdict {
  const backend = backendOf(facts);
  switch (backend) {
    case 'local':
      return ready(say('capability.terminal.local'));
    case 'docker':
    case 'singularity':
      return container(facts, backend);
    case 'ssh':
      return ssh(facts);
    case 'modal':
      return modal(facts);
    case 'daytona':
      return allOf(facts.variable('DAYTONA_API_KEY'), facts.package('daytona'));
    case 'vercel_sandbox':
      return vercel(facts);
    default:
      return missing(say('capability.terminal.other'), say('capability.terminal.other.fix'));
  }
}

function codeExecution(facts: Facts): Verdict {
  return backendOf(facts) === 'vercel_sandbox'
    ? chosenBy('terminal.backend', vercel(facts))
    : ready(say('capability.code_execution.ready'));
}

function computerUse(facts: Facts): Verdict {
  if (!facts.isSet('HERMES_CUA_DRIVER_CMD'))
    return facts.program('cuaDriver', 'cua-driver', say('capability.computer_use.fix'));
  const chosen = facts.program('chosenCuaDriver', 'cua-driver', say('capability.computer_use.chosen.fix'));
  return whenMissing(chosen, { source: say('capability.computer_use.chosen') });
}

export const computerChecks: readonly Check[] = [
  {
    id: 'terminal',
    tools: ['terminal', 'patch', 'read_file', 'search_files', 'write_file'],
    judge: (facts) => chosenBy('terminal.backend', terminal(facts)),
  },
  { id: 'code_execution', tools: ['execute_code'], judge: codeExecution },
  { id: 'computer_use', tools: ['computer_use'], judge: computerUse },
];

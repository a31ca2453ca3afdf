import { GATE_VARIABLE, SECRET_ENDING, SHORTEST_SECRET } from '../../../shared/host/gate-files';
import type { GateVariable } from '../../../shared/host/surroundings';
import type { Environment } from './environment';

const IS_SECRET = new RegExp(`${SECRET_ENDING}$`, 'u');
const RUNS_ON = new RegExp(`\\n|${SECRET_ENDING}=`, 'u');

export function gateVariables(environment: Environment): Record<string, GateVariable> {
  const names = environment.names();
  const valueOf = (name: string) => environment.get(name)?.trim() ?? '';
  const secrets = names
    .filter((name) => IS_SECRET.test(name))
    .map(valueOf)
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  const variable = (name: string): GateVariable => {
    const value = valueOf(name);
    const isSafe = !RUNS_ON.test(value) && !secrets.some((secret) => value.includes(secret));
    return { value: isSafe ? value : undefined, ...environment.sourceOf(name) };
  };
  return Object.fromEntries(names.filter((name) => GATE_VARIABLE.test(name)).map((name) => [name, variable(name)]));
}

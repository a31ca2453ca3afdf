import type { Host } from '../host/host';
import { say, type Message } from '../messages';

const BACKEND = 'HERMES_CONFIG_BACKEND';
const REMOTE = 'remote';

/** Says why the file does not count, if Hermes gets its config from a server and never reads config.yaml. */
export async function whyNotTheConfig(host: Host): Promise<Message | undefined> {
  const query = { variables: [BACKEND], words: [REMOTE], texts: [], programs: {}, files: {}, packages: [] };
  const { word, file } = (await host.readSurroundings(query)).variables[BACKEND] ?? {};
  if (word !== REMOTE) return undefined;
  return say('problem.remote-config', { place: file ? say('name', { name: file }) : say('capability.place.process') });
}

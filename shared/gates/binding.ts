// Whether a listener takes connections from the network, or only from this machine.
import type { AdmissionReason } from '../contract/access';
import { say } from '../messages';
import { wordIn, type Setting } from './settings';
import { step } from './verdict';

const LOOPBACK = ['127.0.0.1', 'localhost', '::1', 'ip6-localhost', 'ip6-loopback'];

/** `host` is the setting with the address to listen on. `step` says where that is, for a way in. */
export function binding(host: Setting | undefined, byDefault: string): { isLoopback: boolean; step: AdmissionReason } {
  const address = wordIn(host) || byDefault;
  const isLoopback = LOOPBACK.includes(address);
  return {
    isLoopback,
    step: step('info', say(isLoopback ? 'way.binds.local' : 'way.binds.network', { address }), host),
  };
}

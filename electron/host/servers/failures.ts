// Says in plain words why a server could not be reached or started. An error's own text may quote the address, with
// its password, so only the error's code is read.
import type { Failure } from '../../../shared/host/host';
import { say, sentences, type MessageId } from '../../../shared/messages';
import { fail } from '../faults';

const CONNECTION_FAULTS: readonly (readonly [code: RegExp, words: MessageId])[] = [
  [/^ECONNREFUSED$/, 'servers.failed.refused'],
  [/^(?:ENOTFOUND|EAI_\w+)$/, 'servers.failed.unknownHost'],
  [/^E(?:NET|HOST)(?:UNREACH|DOWN)$|TIMEDOUT|TIMEOUT/, 'servers.failed.noRoute'],
  [/^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'servers.failed.dropped'],
  [/^CERT_HAS_EXPIRED$/, 'servers.failed.expired'],
  [/CERT|SIGNATURE/, 'servers.failed.untrusted'],
  [/^(?:EPROTO|ERR_SSL_\w+)$/, 'servers.failed.notHttps'],
];

/** The system's or a library's name for an error, such as `ECONNREFUSED`. */
function codeIn(error: unknown): string {
  if (!(error instanceof Error)) return 'EFAILED';
  const code = 'code' in error ? String(error.code) : '';
  return /^[A-Z][A-Z\d_]+$/.test(code) ? code : codeIn(error.cause);
}

export function connectionFailure(error: unknown, usesProxy: boolean): Failure {
  const code = codeIn(error);
  const [, words = 'servers.failed.unreachable'] = CONNECTION_FAULTS.find(([pattern]) => pattern.test(code)) ?? [];
  const proxyHint = usesProxy ? say('servers.failed.byProxy') : undefined;
  return { kind: 'failed', message: sentences(say(words, { error: code }), proxyHint) };
}

export function startFailure(error: unknown): Failure {
  const code = codeIn(error);
  if (code === 'ENOENT') return fail('servers.failed.noInterpreter');
  return code === 'EACCES' || code === 'EPERM'
    ? fail('servers.failed.notAllowed')
    : fail('servers.failed.notStarted', { error: code });
}

import type { Endpoint, EndpointId } from '../../../shared/host/surroundings';
import type { Environment } from './environment';

/** A configured endpoint with its secrets. `url` is absent when Hermes could not use the address either. */
export interface Address extends Endpoint {
  readonly url?: URL;
  readonly token?: string;
}

/**
 * Matches an address whose password has a `/`, `?` or `#`. The start of that login would be parsed as the host, and
 * shown.
 */
const CUT_LOGIN = /^[^:]+:\/\/(?:[^/?#]*:[^/?#]*|[^/?#.]*)[/?#][^@=]*@/;

function parse(text: string, schemes: RegExp): Pick<Address, 'url' | 'origin'> {
  if (!schemes.test(text) || !URL.canParse(text)) return {};
  const url = new URL(text);
  return CUT_LOGIN.test(text) ? {} : { url, origin: url.origin };
}

export function addressOf(id: EndpointId, environment: Environment, cdpUrl: string | undefined): Address | undefined {
  const { stamp } = environment;
  if (id === 'homeassistant') {
    const [text, token] = ['HASS_URL', 'HASS_TOKEN'].map((name) => environment.get(name)?.trim());
    return text && token ? { ...parse(text, /^https?:\/\//i), token, stamp } : undefined;
  }
  const variable = environment.get('BROWSER_CDP_URL')?.trim();
  const text = variable || cdpUrl;
  return text ? { ...parse(text, /^(http|ws)s?:\/\//i), stamp: variable ? stamp : '' } : undefined;
}

export const workings = {
  'finding.web-backend.disabled':
    '<code>{plugin}</code> is disabled, so Hermes cannot use its web backend, <code>{name}</code>. Each call fails, unless another backend is set up. Take it out of <code>plugins.disabled</code>, or choose another backend.',
  'finding.web-backend.unready': 'The web backend <code>{name}</code> is not set up here, so each call to it fails.',
  'finding.web-backend.search-only':
    'The web backend <code>{name}</code> only searches, so each call of <code>web_extract</code> fails. To read pages, set <code>web.extract_backend</code> to one that can, such as <code>firecrawl</code>, and add its key.',
  'finding.memory-stores-off':
    'Both memory stores are off, yet <code>memory</code> is still offered on {platforms}, and each call of it fails.',
  'finding.memory-stores-off.provider': 'Leave its toolset on, since your memory provider’s tools come with it.',
  'note.memory-provider':
    'Your memory provider’s tools are on here. They come with this toolset, and stay if only the <code>memory</code> tool is denied.',
  'finding.provider-left-out':
    'Your memory provider’s tools come with the <code>memory</code> toolset, so they are off on {platforms}.',
  'finding.address-unusable.homeassistant':
    '<code>HASS_URL</code> is not an address that starts with <code>http://</code> or <code>https://</code>, so each call to Home Assistant fails.',
  'finding.address-unusable.backend':
    '<code>{name}</code> does not start with <code>http://</code> or <code>https://</code>, so each call that goes there fails.',
  'finding.address-unusable.server':
    'The <code>url</code> of <code>{name}</code> does not start with <code>http://</code> or <code>https://</code>, so Hermes cannot reach it, and it gives no tools.',
  'finding.cdp-hidden': '<code>{setting}</code> is set, but {tools} are not offered.',
  'finding.server-program-missing.gateway':
    'The program of <code>{name}</code> is on this machine but not on the running gateway’s PATH, so your bots get no tools from that server. Give the program’s full path.',
  'finding.server-program-missing':
    'The program of <code>{name}</code> is not found on this machine, so the server gives no tools here. Install it or give its full path. Its arguments belong in <code>args</code>.',
  'finding.server-nested':
    'This server is indented inside <code>{name}</code>, so Hermes takes it for settings of <code>{name}</code>. Put its name directly under <code>mcp_servers</code>.',
  'finding.server-both': '<code>{name}</code> also has a <code>url</code>, so Hermes never runs this command.',
  'finding.dead-key.route':
    'Hermes does not read <code>{setting}</code> in a webhook route. A route’s own list is called <code>toolsets</code>; without one, it gets the Webhook platform’s tools.',
  'finding.own-list.tool':
    '<code>{name}</code> is a tool of <code>{toolset}</code>, and this list takes only toolsets.',
  'finding.result.route-gets-nothing': 'It gives this webhook route nothing.',
  'finding.result.own-list':
    '{kind, select, cron {A job} other {A route}} in <code>{file}</code> lists it, and gets nothing for it.',
  'finding.result.own-list.named':
    '{kind, select, cron {The job} other {The route}} <code>{name}</code> in <code>{file}</code> lists it, and gets nothing for it.',
} as const;

/** What changes the tools from outside the lists: variables, the working folder and Hermes' own migrations. */
export const outside = {
  'problem.remote-config':
    'This file is not Hermes’ config. <code>HERMES_CONFIG_BACKEND=remote</code> in {place} makes Hermes get its config from a server, so Toolboard neither shows nor edits the file.',
  'ui.remote.title': 'Hermes does not use {file}',
  'ui.remote.next': 'Change the tools on that server, or remove the variable to use this file again.',
  'capability.variable.in-config': '<code>{name}</code> is at the top of config.yaml, where only the gateway reads it.',
  'capability.browser.camofox.no-address':
    '<code>cloud_provider: camofox</code> does nothing without <code>CAMOFOX_URL</code>.',
  'capability.browser_exec.built-in': 'This release brings its own browser driver.',
  'why.list-replaced': '<code>HERMES_TUI_TOOLSETS</code> in {place} replaces the list of TUI and Desktop with {names}.',
  'why.by-variable': '<code>{item}</code> stands for <code>{name}</code>',
  'why.coding-focus': 'In a code workspace, coding focus gives <code>{name}</code>, whatever the list says',
  'why.migration': 'Hermes adds <code>{name}</code> to this list when it next updates the file',
  'finding.dead-key.route-list':
    'A route’s <code>toolsets</code> counts only as a list with a name in it, so this route gets the tools of Webhook.',
  'finding.dead-key.job-list':
    '{count, plural, one {A job} other {# jobs}} in <code>{file}</code> {count, plural, one {has} other {have}} <code>enabled_toolsets: []</code>, which this Hermes takes for all the tools of Cron.',
  'finding.gateway-only-variable':
    'Only the gateway reads <code>{name}</code> at the top of config.yaml; CLI, TUI, Desktop and ACP do not. Move it to <code>.env</code> to set it for all.',
  'finding.list-replaced.focus':
    'In a code workspace, coding focus replaces the <code>cli</code> list with <code>{name}</code> and the MCP servers. That adds {tools}.',
  'finding.list-variable.unread':
    'Hermes does not fill in <code>{name}</code> in the list for {platform}, so it gives nothing. Write the name itself.',
  'finding.list-variable.unknown': '<code>{name}</code> is not set to the name of one toolset that Toolboard knows.',
  'finding.list-variable.block':
    'The gateway does not fill in <code>{name}</code>, so it blocks nothing in chats, webhooks or the API server. Write the name itself.',
  'finding.pending-migration.connections':
    'This file is older than your Hermes, whose update of it adds <code>connections</code>, your hosted app accounts, to {platforms}.',
  'finding.pending-migration.server':
    'This file is older than your Hermes, whose update of it turns <code>{server}</code> off.',
  'finding.pending-migration.browser':
    'Your Hermes drops <code>browser.backend</code>, so this does not keep <code>browser_exec</code> off. Turn the tool off instead.',
  'review.waiting-ends':
    'Hermes will no longer turn {isWhole, select, true {<code>{name}</code>} other {{tools}}} on for {platforms} by itself once you add its API key.',
  'review.waiting-starts':
    'Hermes will turn {isWhole, select, true {<code>{name}</code>} other {{tools}}} on for {platforms} by itself once you add its API key.',
} as const;

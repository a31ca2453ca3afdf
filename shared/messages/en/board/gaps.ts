export const gaps = {
  'gap.missing': 'The Toolboard plugin was not found.',
  'gap.damaged': 'The Toolboard plugin’s files are damaged.',
  'gap.disabled': 'This config does not enable the Toolboard plugin.',
  'gap.too-old': 'The installed Toolboard plugin is too old for this setting.',
  'gap.safe-mode':
    'Safe mode keeps every plugin out. Remove <code>HERMES_SAFE_MODE</code> from {file, select, none {the environment} other {<code>{file}</code>}} and restart Hermes.',
  'gap.gateway':
    'The running gateway has not loaded the plugin. Restart it with <code>hermes {profile, select, default {} other {-p {profile} }}gateway restart</code>.',
  'gap.shared-gateway':
    'The default profile’s gateway serves this profile, and has not loaded its plugin. Restart it with <code>hermes -p default gateway restart</code>.',
  'gap.backend': 'The Hermes desktop app has not loaded the plugin. Restart the app.',
  'gap.codex': 'The Codex app server builds its own requests, out of the plugin’s reach.',
  'gap.isolated':
    'With <code>plugins.isolation: host</code> the plugin runs apart from Hermes, where this cannot be counted on. Remove that setting and restart Hermes.',
  'gap.no-custom-toolsets': 'This Hermes gives the plugin no way to add a custom toolset. List its toolsets instead.',
  'gap.old-toolsets': 'A running Hermes still has the custom toolsets as they were when it started. Restart it.',
  'gap.unseen': 'If Hermes was already running when you installed the plugin, restart it.',
  'gap.action': '{gap, select, missing {Install} damaged {Repair} disabled {Enable} other {Upgrade}} the plugin',
  'gap.not-enforced': 'Not enforced.',
  'gap.in-places': 'Not enforced on every platform.',
  'gap.still-given': 'Off but not enforced: Hermes still gives {tools} on {platforms}.',
  'gap.wider': 'Saving now would also give the agent {tools} on {platforms}.',
  'gap.install-first':
    'First install the plugin without this change, from its status chip or with <code>toolboard plugin install</code>.',
  'gap.then-retry': 'Then make this change.',
} as const;

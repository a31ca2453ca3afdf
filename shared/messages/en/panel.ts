export const panel = {
  'panel.switch-on':
    'For the side panel, restart the Hermes desktop app, then switch Toolboard on under Settings > Plugins > Desktop plugins (in later releases, Capabilities > Plugins).',

  'panel.description': 'Which tools the agent gets on each platform, and why.',
  'panel.pane': 'Toolboard panel',
  'panel.matrix': 'Toolboard matrix',
  'panel.command.show': 'Toolboard: Show the side panel',
  'panel.command.matrix': 'Toolboard: Open the matrix',
  'panel.show': 'Show the side panel',
  'panel.hide': 'Hide the side panel',
  'panel.open-matrix': 'Open matrix',

  'panel.platform': 'Platform',
  'panel.platform.chosen': 'Platform: {platform}',
  'panel.platform.others': 'Others',
  'panel.shared': 'Shares its toolset list with {platforms}.',
  'panel.list': 'Tools on {platform}',
  'panel.why': 'Explain {name}{kind, select, toolset { toolset} other {}}',
  'panel.why.close': 'Close the explanation',
  'panel.totals': '{tools, plural, one {# tool} other {# tools}} · about {tokens, number, ::compact-short} tokens',
  'panel.deferred': '{count, number} more deferred',
  'panel.profile': 'Profile: {name}',

  'panel.absent.title': 'Read-only.',
  'panel.absent.cause': 'This profile’s backend is not running Toolboard’s plugin. To make changes here:',
  'panel.absent.install':
    'On the backend’s machine, run <code>toolboard plugin install</code>. If the plugin is there already, <code>hermes plugins enable toolboard</code> is enough.',
  'panel.absent.restart': 'Restart the Hermes desktop app, or the remote backend.',
  'panel.unreachable.title':
    '{status, select, none {Hermes’ backend does not answer.} other {Hermes’ backend answered with error {status}.}}',
  'panel.unreachable.cause': 'Unsaved changes are kept, and the panel keeps trying.',
  'panel.gateway.intro': 'Meanwhile, these are the toolsets that the backend reports for the profile it started with.',

  'panel.plugin-elsewhere':
    'The side panel cannot install or remove the plugin. On the backend’s machine, use <code>toolboard plugin install --profile {profile}</code> or the Toolboard window.',
  'panel.cause.outside': 'the change reaches <code>{setting}</code>, which is no tool setting',
  'panel.cause.unparsed':
    'the old or the new text is not YAML that Hermes can read{line, plural, =0 {} other { (line {line, number, ::group-off})}}',
} as const;

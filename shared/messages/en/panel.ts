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
  'panel.open-page': 'Open wide',
  'panel.page.list': 'Tools',
  'panel.page.chosen': 'Page: {page}',
  'panel.count.findings': '{count, plural, =0 {No findings} one {# finding} other {# findings}}',
  'panel.count.open': '{count, plural, =0 {No open way in} one {# open way in} other {# open ways in}}',

  'panel.platform': 'Platform',
  'panel.platform.chosen': 'Platform: {platform}',
  'panel.platform.others': 'Others',
  'panel.shared': 'Shares its toolset list with {platforms}.',
  'panel.list': 'Tools on {platform}',
  'panel.why': 'Explain {name}{kind, select, toolset { toolset} other {}}',
  'panel.why.close': 'Close the explanation',
  'panel.totals': '{tools, plural, one {# tool} other {# tools}} · about {tokens, number, ::compact-short} tokens',
  'panel.deferred': '{count, number} of them on demand',
  'panel.profile': 'Profile: {name}',

  'panel.absent.title': 'Read-only.',
  'panel.absent.asking': 'Hermes’ backend is not running Toolboard’s plugin.',
  'panel.absent.broken':
    'Hermes reads no settings from config.yaml, and so loads no plugin: the file is broken or empty. On the backend’s machine, <code>toolboard check{flag}</code> names the line. Mend it before you change any setting in Hermes, which could replace the whole file.',
  'panel.absent.missing':
    'The plugin is not installed where the backend runs. Run <code>toolboard plugin install{flag}</code> there, then restart the Hermes desktop app or the remote backend.',
  'panel.absent.off':
    'The plugin is installed, but config.yaml does not enable it. On the backend’s machine, run <code>toolboard plugin install{flag}</code>.',
  'panel.absent.unmounted':
    'The plugin is enabled, but the backend started without it. Restart the Hermes desktop app or the remote backend. If this stays, repair the plugin with <code>toolboard plugin install{flag}</code>.',
  'panel.absent.unknown':
    'Hermes’ backend is not running Toolboard’s plugin, and does not say why. On its machine, see with <code>toolboard check</code> that config.yaml is not broken, run <code>toolboard plugin install</code>, and restart Hermes.',
  'panel.mismatch.title': 'Hermes’ backend runs another version of Toolboard’s plugin.',
  'panel.mismatch.cause':
    'Restart the Hermes desktop app or the remote backend. If this stays, run <code>toolboard plugin install</code> from the same version on both machines.',
  'panel.connecting': 'Connecting to Hermes…',
  'panel.slow.title': 'Hermes’ backend is taking long to answer.',
  'panel.unreachable.title':
    '{status, select, none {Hermes’ backend does not answer.} other {Hermes’ backend answered with error {status}.}}',
  'panel.unreachable.cause': 'Unsaved changes are kept, and the panel keeps trying.',
  'panel.save-waits':
    'The outcome of your save is not known yet. The panel finishes it when the backend answers, and tells you.',
  'panel.cut-off.saved': 'Your last save was cut off, but it went through.',
  'panel.cut-off.unsaved': 'Your last save was cut off, and nothing was written. Your changes are still here.',
  'panel.cut-off.unknown':
    'Your last save was cut off, and config.yaml has changed since. What it still lacks is here, unsaved.',
  'panel.cut-off.elsewhere': 'The save of <code>{path}</code> was cut off. Go back to that config to see its outcome.',
  'panel.gateway.intro': 'Meanwhile, these are the toolsets that the backend reports for the profile it started with.',

  'panel.plugin-elsewhere':
    'The side panel cannot install or remove the plugin. On the backend’s machine, use <code>toolboard plugin install --profile {profile}</code> or the Toolboard window.',
  'panel.own-plugin':
    'This switches off the plugin that the side panel runs on. Do it in the Toolboard window, or with <code>toolboard restore</code>.',
  'panel.listing-elsewhere':
    'The side panel starts no programs. List a server’s tools in the Toolboard window, or with <code>toolboard mcp list</code>.',
  'panel.cause.failing': 'Hermes’ backend failed on the request twice',
  'panel.cause.outside': 'the change reaches <code>{setting}</code>, which is no tool setting',
  'panel.cause.unparsed':
    'the old or the new text is not YAML that Hermes can read{line, plural, =0 {} other { (line {line, number, ::group-off})}}',
} as const;

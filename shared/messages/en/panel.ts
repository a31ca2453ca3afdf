export const panel = {
  'panel.switch-on':
    'For the side panel, restart the Hermes desktop app, then turn Toolboard on under Settings > Plugins > Desktop plugins (in later releases, Capabilities > Plugins).',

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

  'panel.platform': 'Platform',
  'panel.platform.chosen': 'Platform: {platform}',
  'panel.platform.others': 'Other platforms',
  'panel.shared': 'Shares its toolset list with {platforms}.',
  'panel.list': 'Tools on {platform}',
  'panel.why': 'Explain {name}{kind, select, toolset { toolset} other {}}',
  'panel.why.close': 'Close the explanation',
  'panel.totals': '{tools, plural, one {# tool} other {# tools}} · about {tokens, number, ::compact-short} tokens',
  'panel.deferred': '{count, plural, one {# costs} other {# cost}} no tokens until used',
  'panel.profile': 'Profile: {name}',

  'panel.absent.title': 'Read-only.',
  'panel.absent.asking': 'Hermes’ backend is not running Toolboard’s plugin.',
  'panel.absent.missing':
    'The plugin is not installed where the backend runs. Run <code>toolboard plugin install{flag}</code> there, then restart the Hermes desktop app or the remote backend.',
  'panel.absent.off':
    'The plugin is installed, but config.yaml does not enable it, or the file is broken. On the backend’s machine, run <code>toolboard plugin install{flag}</code>. If that names a broken line, fix it before you change any setting in Hermes, which could replace the whole file.',
  'panel.absent.unmounted':
    'The plugin is enabled, but the backend started without it. Restart the Hermes desktop app or the remote backend. If this stays, repair the plugin with <code>toolboard plugin install{flag}</code>.',
  'panel.absent.unknown':
    'Hermes’ backend is not running Toolboard’s plugin, and does not say why. On its machine, see with <code>toolboard check</code> that config.yaml is not broken, run <code>toolboard plugin install</code>, and restart Hermes.',
  'panel.mismatch.title': 'Hermes’ backend runs another version of Toolboard’s plugin.',
  'panel.mismatch.advice':
    'Restart the Hermes desktop app or the remote backend. If this stays, run <code>toolboard plugin install</code> from the same version on both machines.',
  'panel.connecting': 'Connecting to Hermes…',
  'panel.slow.title': 'Hermes’ backend is taking long to answer.',
  'panel.unreachable.title':
    '{status, select, none {Hermes’ backend does not answer.} other {Hermes’ backend answered with error {status}.}}',
  'panel.keeps-trying': 'Unsaved changes are kept, and the panel keeps trying.',
  'panel.no-node.title': 'Read-only: Hermes’ backend has no Node.js 20 or later.',
  'panel.no-node.advice':
    'The panel needs it to read your settings. Install Node.js on the backend’s machine, or run Hermes’ installer again, which brings it. Then restart the Hermes desktop app or the remote backend. Your limits are enforced all the same.',
  'panel.no-board.title': 'Read-only: some of the panel’s files are missing or damaged.',
  'panel.no-board.advice':
    'Run <code>toolboard plugin install</code> on the backend’s machine, for the profile that the backend started with.',
  'panel.crashed.title': 'Toolboard stopped unexpectedly on Hermes’ backend.',
  'panel.crashed.advice':
    'If this stays, run <code>toolboard check</code> on the backend’s machine, and see that its Node.js is version 20 or later.',
  'panel.hung.title': 'Toolboard stopped answering on Hermes’ backend, and is being restarted.',
  'panel.hung.advice': 'If this stays, run <code>toolboard check</code> on the backend’s machine.',
  'panel.lost': 'No answer came from Hermes’ backend, so the outcome is not known. Look again in a moment.',
  'panel.save-failed': 'Nothing was saved: Hermes’ backend failed on the request twice.',
  'panel.save-waits':
    'The outcome of your save is not known yet. The panel finishes it when the backend answers, and tells you.',
  'panel.cut-off.saved': 'Your last save was cut off, but it went through.',
  'panel.cut-off.unsaved': 'Your last save was cut off, and nothing was written. Your changes are still here.',
  'panel.cut-off.unknown':
    'Your last save was cut off, and config.yaml has changed since. What it still lacks is here, unsaved.',
  'panel.cut-off.elsewhere': 'The save of <code>{path}</code> was cut off. Go back to that config to see its outcome.',
  'panel.gateway.intro': 'Meanwhile, these are the toolsets that the backend reports for the profile it started with.',

  'panel.own-plugin':
    'This turns off the plugin that the side panel runs on. Do it in the Toolboard window, or with <code>toolboard restore</code>.',
} as const;

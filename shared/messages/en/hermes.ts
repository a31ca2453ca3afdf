export const hermes = {
  'hermes.label.unasked': 'Hermes {version}',
  'hermes.label.confirmed':
    'Confirmed by Hermes {version}{plugins, plural, =0 {} one {, except for # plugin} other {, except for # plugins}}',
  'hermes.label.partial': 'Hermes {version} answered in part',
  'hermes.label.older-rules': 'Rules of {rules} on Hermes {version}',
  'hermes.label.differs': 'Hermes {version} differs in {count, plural, one {# cell} other {# cells}}',
  'hermes.label.outdated': 'Hermes {version}: confirmation out of date',
  'hermes.label.asking': 'Asking Hermes…',

  'hermes.title': 'Installed Hermes',
  'hermes.version': 'Version {version}',
  'hermes.unverified-release': '{version} (unverified)',
  'hermes.no-version': 'Version unknown',
  'hermes.state.unasked':
    'The matrix follows Toolboard’s copy of the rules. Your own Hermes can confirm it, and name the tools of your plugins.',
  'hermes.state.confirmed': 'For your saved settings, Hermes selects the same tools on every platform.',
  'hermes.state.partial':
    'As far as it could be asked, Hermes selects the same tools. The rest follows Toolboard’s rules.',
  'hermes.state.differs': 'Hermes selects other tools than Toolboard’s rules do. The matrix shows Hermes’ answer.',
  'hermes.state.outdated':
    'Since Hermes was asked, something has changed that its choice depends on, such as your tool settings or plugins.',
  'hermes.more': 'Also gets',
  'hermes.fewer': 'Does not get',
  'hermes.unloaded':
    'These plugins failed or held tools back without your secrets, network and programs, so they stay unknown: {plugins}.',
  'hermes.ask': 'Ask Hermes',
  'hermes.ask-again': 'Ask again',
  'hermes.what-it-does':
    'This runs Hermes and your enabled plugins for a few seconds in a temporary folder, offline and without your secrets. {syncs, select, true {Its launcher may first update its packages, so it starts only when you ask.} other {From then on, Toolboard asks again whenever something changes.}}',
  'hermes.lock-instead': 'Lock down without it',
  'hermes.not-now': 'Not now',
  'hermes.uncovered': 'The answer does not cover {settings}.',
  'hermes.missed': 'Hermes could not answer for {parts}: {error}',
  'hermes.doubt.plugins':
    'The tools of {count, plural, one {the plugin} other {the plugins}} {plugins} are unknown until Hermes is asked.',
  'hermes.doubt.release': 'Toolboard’s rules have not been checked against Hermes {version}.',
  'hermes.cli.offer':
    'Run <code>toolboard confirm</code> to ask it. That runs Hermes and your enabled plugins in a temporary folder.',
  'hermes.cli.unchanged': 'As far as Toolboard can tell, nothing has to change. Nothing was written.',
  'hermes.cli.try-again': 'Run <code>toolboard confirm</code> to try again.',
  'hermes.cli.no-ask': 'Leave out <code>--no-ask</code> to ask Hermes.',
  'hermes.cli.flag': 'never start Hermes, even if its answer is out of date',
  'hermes.refusal.ask-first':
    'The plugin behind <code>{name}</code> does not say what its toolset is called, so Toolboard cannot be sure to turn it off. {asked, select, true {Lock} other {Ask Hermes, or lock}} the platform down instead.',
  'hermes.finding.listed':
    '<code>{name}</code> gives nothing: the plugin <code>{plugin}</code> is installed, but not enabled. Run <code>hermes plugins enable {plugin}</code> to use it.',
  'hermes.finding.installed':
    'The plugin <code>{plugin}</code> is installed, but not in <code>plugins.enabled</code>, so no platform gets its tools.',

  'hermes.why.unknown-check': 'It has a check of its own, which only a running Hermes can do',
  'hermes.why.heading': 'Why it may be on',
  'hermes.why.unasked': 'Its plugin is enabled, and Hermes has not said where its tools go',
  'hermes.why.more': 'Hermes {version} selects it here, although Toolboard’s rules do not',
  'hermes.why.fewer': 'Hermes {version} does not select it here, although Toolboard’s rules do',

  'hermes.cannot.not-found':
    'No installed Hermes was found. If it is in an unusual place, set <code>HERMES_INSTALL_DIR</code> to its folder.',
  'hermes.cannot.catalog-file': 'A catalog file is in use. Leave out <code>--catalog</code> to ask Hermes.',
  'hermes.cannot.no-python':
    'The Hermes in {folder} has no Python environment that Toolboard can find. Set <code>HERMES_DESKTOP_PYTHON</code> to its Python.',
  'hermes.failed.start': 'Hermes could not be started: {cause}',
  'hermes.failed.launcher': 'The launcher {launcher} did not name its Python ({status}).',
  'hermes.failed.timeout': 'Hermes gave no answer within {seconds} seconds, and was stopped.',
  'hermes.failed.ended': 'Hermes ended without an answer ({status}).',
  'hermes.failed.error': 'Hermes could not answer: {error}',
  'hermes.failed.garbled': 'Hermes’ answer is not in a form that Toolboard knows.',
} as const;

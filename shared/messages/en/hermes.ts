export const hermes = {
  'hermes.label.unasked': 'Hermes {version}',
  'hermes.label.confirmed': 'Confirmed by Hermes {version}',
  'hermes.label.differs': 'Hermes {version} differs in {count, plural, one {# cell} other {# cells}}',
  'hermes.label.outdated': 'Hermes {version}: confirmation out of date',
  'hermes.label.asking': 'Asking Hermes…',

  'hermes.title': 'Installed Hermes',
  'hermes.version': 'Version {version}',
  'hermes.unverified-release': '{version} (unverified)',
  'hermes.no-version': 'Version unknown',
  'hermes.state.unasked':
    'The matrix follows Toolboard’s copy of the rules. Your own Hermes can confirm it, and name the tools of your plugins.',
  'hermes.state.confirmed':
    'For your saved settings, Hermes selects the same tools on every platform. Each save is checked again.',
  'hermes.state.differs': 'Hermes selects other tools than Toolboard’s rules do. The matrix shows Hermes’ answer.',
  'hermes.state.outdated':
    'Since Hermes was asked, something has changed that its choice depends on, such as your tool settings or plugins.',
  'hermes.more': 'Also gets',
  'hermes.fewer': 'Does not get',
  'hermes.unloaded': 'The answer leaves out {plugins}, which did not load without your secrets, network and programs.',
  'hermes.ask': 'Ask Hermes',
  'hermes.ask-again': 'Ask again',
  'hermes.what-it-does':
    'This runs Hermes and your enabled plugins for a few seconds in a scratch home, offline and without your secrets.',

  'hermes.why.unknown-check': 'It has a check of its own, which only a running Hermes can do',
  'hermes.why.more': 'Hermes {version} selects it here, although Toolboard’s rules do not',
  'hermes.why.fewer': 'Hermes {version} does not select it here, although Toolboard’s rules do',

  'hermes.cannot.here':
    'The side panel starts no programs. Ask Hermes in the Toolboard window, or with <code>toolboard confirm</code>.',
  'hermes.cannot.not-found':
    'No installed Hermes was found. If it is in an unusual place, set <code>HERMES_INSTALL_DIR</code> to its folder.',
  'hermes.cannot.catalog-file': 'A catalog file is in use. Leave out <code>--catalog</code> to ask Hermes.',
  'hermes.cannot.no-python':
    'The Hermes in {folder} has no Python environment that Toolboard can find. Set <code>HERMES_DESKTOP_PYTHON</code> to its Python.',
  'hermes.failed.start': 'Hermes could not be started: {cause}',
  'hermes.failed.timeout': 'Hermes gave no answer within {seconds} seconds, and was stopped.',
  'hermes.failed.ended': 'Hermes ended without an answer ({status}).',
  'hermes.failed.error': 'Hermes could not answer: {error}',
  'hermes.failed.garbled': 'Hermes’ answer is not in a form that Toolboard knows.',
} as const;

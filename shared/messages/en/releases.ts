export const releases = {
  'releases.help': 'show what each platform gains and loses under another release of Hermes',
  'releases.say-which':
    'Say which release to compare with, for example <code>--catalog latest</code> or <code>--catalog 0.23.0</code>.',
  'releases.open': 'See what an update will change',
  'releases.title': 'What an update will change',
  'releases.release': 'Compare with Hermes',
  'releases.heading': 'What your saved settings give under Hermes {to}, compared with {from}:',
  'releases.unreadable':
    'Hermes {version} cannot read your config{line, select, 0 {} other {, because of line {line}}}.',
  'releases.dropped':
    'Hermes {to} does not come with {toolsets}. {count, plural, one {Its} other {Their}} tools are there only if you install a plugin that has them.',
  'releases.kept-out': 'The lock on {platform} keeps out {tools}, which would be new there.',
  'releases.kept-out.everywhere': 'The lock on all platforms keeps out {tools}, which would be new.',
  'releases.lock-advice':
    'To keep new tools out of a platform, lock it before you update. It then keeps only the tools that it has now.',
  'releases.rename': '{old} {count, plural, one {becomes} other {become}} <code>{current}</code>.',
  'releases.renamed': 'Some tools only change their names.',
  'releases.unverified':
    'The rules of Hermes {versions} are unverified: they were read from its source, and never run. After you update, ask Hermes to confirm them.',
} as const;

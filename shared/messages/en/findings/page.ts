export const page = {
  'ui.page.findings': 'Findings',
  'ui.findings.hint': '· {count, number}',
  'ui.findings.intro':
    'Mistakes and risks in your settings. Nothing is written when you click a fix: you review it, then save.',
  'ui.findings.none': 'No mistakes found',
  'ui.findings.none.saved': 'Hermes reads your tool settings as they are written.',
  'ui.findings.none.drafted': 'With your unsaved changes, Hermes reads your tool settings as they are written.',
  'ui.findings.error': '{count, plural, one {# error} other {# errors}}',
  'ui.findings.warning': '{count, plural, one {# warning} other {# warnings}}',
  'ui.findings.note': '{count, plural, one {# note} other {# notes}}',
} as const;

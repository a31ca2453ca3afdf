export const page = {
  'ui.page.findings': 'Findings',
  'ui.findings.hint': '· {count, number}',
  'ui.findings.intro':
    'Settings that do not do what they seem to. A fix joins your draft, so you review it before anything is saved.',
  'ui.findings.none': 'No mistakes found',
  'ui.findings.none.saved': 'Hermes reads your tool settings as they are written.',
  'ui.findings.none.drafted': 'With your unsaved changes, Hermes reads your tool settings as they are written.',
  'ui.findings.error': '{count, plural, one {# error} other {# errors}}',
  'ui.findings.warning': '{count, plural, one {# warning} other {# warnings}}',
  'ui.findings.note': '{count, plural, one {# note} other {# notes}}',
} as const;

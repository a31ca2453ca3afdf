export const prerequisites = {
  'prerequisites.title': 'Capabilities',
  'prerequisites.intro':
    'Some tools need a key, a login or a program. The agent gets them only once Hermes finds that, even if they are on.',
  'prerequisites.needed': 'Missing, and needed by tools that are on',
  'prerequisites.failing': 'Set, but not working',
  'prerequisites.idle': 'Ready, but not turned on anywhere',
  'prerequisites.unknown': 'Cannot be checked from your files',
  'prerequisites.ready': 'Ready',
  'prerequisites.unneeded': 'Missing, and not needed now',
  'prerequisites.selectedOn': 'Its tools are on for {platforms}.',
  'prerequisites.waitingOn': 'Once it is set up, Hermes turns its tools on for {platforms} by itself.',
  'prerequisites.selectedNowhere': 'No platform that you use has its tools on.',
} as const;

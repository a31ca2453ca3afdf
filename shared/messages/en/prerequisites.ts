export const prerequisites = {
  'prerequisites.title': 'Capabilities',
  'prerequisites.intro':
    'A tool that is switched on is offered only when Hermes finds what it needs. This page follows your files as they change.',
  'prerequisites.needed': 'Missing, and needed by tools that are on',
  'prerequisites.failing': 'Set, but not working',
  'prerequisites.idle': 'Ready, but not selected anywhere',
  'prerequisites.unknown': 'Only Hermes can tell',
  'prerequisites.ready': 'Ready',
  'prerequisites.unneeded': 'Missing, and not needed now',
  'prerequisites.selectedOn': 'Its tools are on for {platforms}.',
  'prerequisites.waitingOn': 'Once it is set up, Hermes switches its tools on for {platforms} by itself.',
  'prerequisites.selectedNowhere': 'No platform that you use has its tools on.',
} as const;

export const seen = {
  'seen.when': 'Seen in a real request on {time, date, medium}, {time, time, short}.',
  'seen.why.given': 'Hermes gave it in a real request on {time, date, medium}, {time, time, short}.',
  'seen.why.unexpected':
    'Hermes gave it in a real request on {time, date, medium}, {time, time, short}, although its rules say that it is off.',
  'seen.why.earlier': 'An earlier request had it, and no known setting takes it away.',
  'seen.why.lacking': 'The real request of {time, date, medium}, {time, time, short} did not have it.',
  'seen.finding':
    'A real request on {platform} had {tools} on {time, date, medium}, although the settings say otherwise. A variable in the service’s environment, a plugin or a later Hermes can do that. If you turn a tool off, the plugin withholds it.',
  'seen.legend': 'Seen in a real request',
  'seen.watch': 'Watch real requests…',
  'seen.watch.hint':
    'With the plugin, the matrix follows what Hermes really sends. It notes the tools’ names and sizes, and no content.',
} as const;

import { expect, test } from 'vitest';
import { scrubber, secretsOf } from './secrets';

const program = (args, env = []) => ({ transport: 'stdio', command: 'serve', args, env });
const address = (url, headers = []) => ({ transport: 'http', url, headers });
const described = (launch, description = 'Uses cat to concatenate') =>
  scrubber(secretsOf(launch))([{ name: 'a', description }])[0].description;

test.for([
  program(['--password', 'cat']),
  program(['--db-pass=cat']),
  program(['API_KEY=cat']),
  program(['postgres://me:cat@db/notes']),
  program([], [['DB_PASSWORD', 'cat']]),
  program(['--header', 'Authorization: Bearer cat']),
  program(['Server=db;Password=cat;']),
  program(['{"password":"cat"}']),
  address('https://example.com/mcp?a=b&token=cat'),
  address('https://me:cat@example.com'),
  address('https://example.com', [['Authorization', 'Bearer cat']]),
])('a short secret leaves a description, as a whole word: %j', (launch) => {
  expect(described(launch)).toBe('Uses ••• to concatenate');
});

test.for([program(['--pager', 'cat']), program(['cat']), program([], [['PAGER', 'cat']])])(
  'a short value that nothing marks as a secret stays: %j',
  (launch) => expect(described(launch)).toBe('Uses cat to concatenate'),
);

test.for([
  program(['--toolsets', 'issues,repos']),
  program(['--toolsets=issues,repos']),
  program([], [['GITHUB_TOOLSETS', 'repos,issues']]),
  address('https://example.com', [['Accept', 'application/json, text/event-stream']]),
  program([], [['PASSWORD', 'postgres']]),
])('the words of a list, and longer words, stay: %j', (launch) => {
  const text = 'Lists the issues of a postgresql application';
  expect(described(launch, text)).toBe(text);
});

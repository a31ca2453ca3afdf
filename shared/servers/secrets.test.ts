import { expect, test } from 'vitest';
import { scrubber, secretsOf } from './secrets';

const program = (args, env = []) => ({ transport: 'stdio', command: 'serve', args, env });
const address = (url, headers = []) => ({ transport: 'http', url, headers });
const described = (launch) =>
  scrubber(secretsOf(launch))([{ name: 'a', description: 'Uses cat to concatenate' }])[0].description;

test.for([
  program(['--password', 'cat']),
  program(['--db-pass=cat']),
  program(['API_KEY=cat']),
  program(['postgres://me:cat@db/notes']),
  program([], [['DB_PASSWORD', 'cat']]),
  address('https://me:cat@example.com'),
  address('https://example.com', [['Authorization', 'Bearer cat']]),
])('a short secret leaves a description, as a whole word: %j', (launch) => {
  expect(described(launch)).toBe('Uses ••• to concatenate');
});

test.for([program(['--pager', 'cat']), program(['cat']), program([], [['PAGER', 'cat']])])(
  'a short value that nothing marks as a secret stays: %j',
  (launch) => expect(described(launch)).toBe('Uses cat to concatenate'),
);

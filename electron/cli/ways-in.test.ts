import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

/** Small homes from users' reports. Each says in `checked` how its right answer was established. */
const cases = readFileSync(new URL('../../shared/testing/cases/ways-in.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const CHECKS = {
  check({ findings }, { mentions }) {
    expect(findings.filter(({ message }) => message.includes(mentions))).toHaveLength(1);
  },
  audit({ entries }, { column, who, orUnknown, powers }) {
    expect(entries.find((entry) => entry.column === column)).toMatchObject({
      who: expect.toBeOneOf(orUnknown ? [who, 'unknown'] : [who]),
      powers: expect.arrayContaining(powers),
    });
  },
  who: (answer, { admitted }) => expect(answer.admitted).toBe(admitted),
  list: ({ surfaces }, { surface, has }) => expect(surfaces[surface].offered).toEqual(has),
};

test.for(cases)('$name', async ({ files, run: [command, ...flags], expect: expected }) => {
  // In these tests the user's folder is the home.
  const inHome = Object.entries(files).map(([path, text]) => [path.replace(/^~\//u, ''), text]);
  CHECKS[command](await homeWith(Object.fromEntries(inHome)).json(command, ...flags), expected);
});

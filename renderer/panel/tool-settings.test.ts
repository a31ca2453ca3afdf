import { expect, test } from 'vitest';
import { CAUSES } from '../../electron/host/faults';
import { MAX_CONFIG_BYTES } from '../../shared/config/limits';
import { TOOL_SETTINGS } from '../../shared/config/paths';
import { GATE_FILES, GATE_VARIABLE, NO_AUTH, SECRET_ENDING } from '../../shared/host/gate-files';
import { AUTH, DESCRIPTIONS, RECORDS } from '../../shared/host/records';

/** `hermes profile export` blanks the text beside a key such as `access_token`, so those shapes go in a list. */
const asFile = (rules: object) =>
  `${JSON.stringify(rules, (key, value) => (key !== '0' && ['filled', 'secret'].includes(value) ? [value] : value), 2)}\n`;

test('the router has the board’s tool settings and limits (`vitest run -u` writes them)', async () => {
  const paths = [...new Set(TOOL_SETTINGS.map((path) => path.join('.')))];
  const rules = { maxConfigBytes: MAX_CONFIG_BYTES, causes: Object.fromEntries(CAUSES), paths };
  await expect(asFile(rules)).toMatchFileSnapshot('../../hermes-plugin/dashboard/tool_settings.json');
});

test('the router keeps of each record what the local Host does (`vitest run -u` writes it)', async () => {
  const rules = { records: RECORDS, auth: AUTH, descriptions: DESCRIPTIONS };
  await expect(asFile(rules)).toMatchFileSnapshot('../../hermes-plugin/dashboard/records.json');
});

test('the router passes on of the gates what the local Host does (`vitest run -u` writes it)', async () => {
  const rules = { variable: GATE_VARIABLE, secretEnding: SECRET_ENDING, noAuth: NO_AUTH, files: GATE_FILES };
  await expect(asFile(rules)).toMatchFileSnapshot('../../hermes-plugin/dashboard/gates.json');
});

import { expect, test } from 'vitest';
import { USAGE_QUERY } from '../../../shared/host/usage-query';

test('the router runs the local Host’s query (`vitest run -u` writes it)', async () => {
  await expect(USAGE_QUERY).toMatchFileSnapshot('../../../hermes-plugin/dashboard/usage.sql');
});

import { expect, test } from 'vitest';
import { say } from '../../../shared/messages';
import { saveReviewed } from './save';

test('a save in several profiles advises one restart, which names the gateway if any profile runs one', async () => {
  const [plain, withGateway] = ['false', 'true'].map((gateway) => say('timing.load', { gateway }));
  const servers = say('timing.servers');
  const results = [[plain, servers], [withGateway], [plain, servers]].map((timing, at) => ({
    profile: `team${at}`,
    result: { kind: 'saved', timing },
  }));
  const request = { profile: 'default', draft: [], review: {}, others: [{ profile: 'team0', draft: [], review: {} }] };
  const { result } = await saveReviewed({ saveProfiles: async () => results }, request);
  expect(result).toEqual({ kind: 'saved', timing: [withGateway, servers] });
});

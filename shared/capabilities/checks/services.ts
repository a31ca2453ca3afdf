import { say, sentences } from '../../messages';
import type { Facts } from '../facts';
import { whenMissing, type Verdict } from '../verdict';
import { prefixed, type Check } from './check';

function homeAssistant(facts: Facts): Verdict {
  const token = facts.variable('HASS_TOKEN');
  return whenMissing(token, { fix: token.fix && sentences(token.fix, say('capability.homeassistant.fix')) });
}

function spotify(facts: Facts): Verdict {
  const login = facts.login('spotify', ({ pooled, refreshToken, unexpired }) => !pooled && (refreshToken || unexpired));
  return whenMissing(login, { fix: say('capability.spotify.fix') });
}

export const homeAssistantCheck: Check = {
  id: 'homeassistant',
  tools: prefixed('ha_', 'call_service get_state list_entities list_services'),
  judge: homeAssistant,
};

export const serviceChecks: readonly Check[] = [
  {
    id: 'discord',
    tools: ['discord', 'discord_admin'],
    judge: (facts) => facts.variable('DISCORD_BOT_TOKEN'),
  },
  {
    id: 'feishu',
    tools: [
      'feishu_doc_read',
      ...prefixed('feishu_drive_', 'add_comment list_comment_replies list_comments reply_comment'),
    ],
    judge: (facts) => facts.package('lark_oapi'),
  },
  {
    id: 'spotify',
    tools: prefixed('spotify_', 'albums devices library playback playlists queue search'),
    judge: spotify,
  },
];

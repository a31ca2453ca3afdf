import { costOf } from '../command';
import { interleaved, ratio, type Part } from '../figures';
import { stageWith, times } from '../homes';

const ROUNDS = 3;

/** Half of the chats are routed to other profiles, and the other half have denials of their own. */
function filesFor(profiles: number, chats: number, jobs: number): Record<string, string> {
  const ids = times(chats, (at) => String(-1000 - at));
  const [routed, limited] = [ids.slice(0, chats / 2), ids.slice(chats / 2)];
  const others = times(profiles - 1, (at) => `p${at}`);
  const config = {
    multiplex_profiles: true,
    profile_routes: routed.map((id, at) => ({
      platform: 'telegram',
      chat_id: id,
      profile: others[at % others.length],
    })),
    plugins: {
      enabled: ['toolboard'],
      entries: {
        toolboard: {
          settings: {
            disabled_toolsets: Object.fromEntries(limited.map((id) => [`telegram/chat/${id}`, ['terminal']])),
          },
        },
      },
    },
  };
  return {
    'config.yaml': JSON.stringify(config, undefined, 2),
    '.env': `TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=1,2,3\nTELEGRAM_GROUP_ALLOWED_CHATS=${ids.join()}\n`,
    'channel_directory.json': JSON.stringify({
      platforms: { telegram: ids.map((id) => ({ id, name: `Chat ${id}`, type: 'group' })) },
    }),
    'cron/jobs.json': JSON.stringify({
      jobs: times(jobs, (at) => ({ id: `job${at}`, enabled_toolsets: ['web', at % 2 ? 'file' : 'terminal'] })),
    }),
    ...Object.fromEntries(
      others.map((name) => [`profiles/${name}/config.yaml`, 'platform_toolsets:\n  telegram: [web, file]\n']),
    ),
  };
}

export const audit: Part = async (scratch) => {
  function timer(profiles: number, chats: number, jobs: number) {
    const stage = stageWith(scratch, filesFor(profiles, chats, jobs));
    return () => costOf(stage, 'audit').ms;
  }
  const { small, large } = await interleaved(ROUNDS, { small: timer(2, 20, 20), large: timer(20, 200, 200) });
  return [ratio('`audit`, ten times the profiles, chats and jobs', large, small, 'ms', 12)];
};

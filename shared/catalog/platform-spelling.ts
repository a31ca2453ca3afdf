import { entryOf } from './catalog';
import { closestName } from './closest';

const SYNONYMS: Readonly<Record<string, string>> = {
  local: 'cli',
  api: 'api_server',
  wechat: 'weixin',
  lark: 'feishu',
  qq: 'qqbot',
  imessage: 'bluebubbles',
  msteams: 'teams',
  cronjob: 'cron',
};

/** The platform that a wrong key was probably meant to be. */
export function platformMeantBy(key: string, platforms: readonly string[]): string | undefined {
  const synonym = entryOf(SYNONYMS, key.toLowerCase().replaceAll(/[\s_.-]/gu, ''));
  return closestName(synonym ?? key.replace(/^hermes[-_]/u, ''), platforms);
}

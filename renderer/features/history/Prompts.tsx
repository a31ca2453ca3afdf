import type { PromptChange } from '../../../shared/contract/history';
import { useWording } from '../../i18n';

export function Prompts({ prompts }: { prompts: readonly PromptChange[] }) {
  const { rich } = useWording();
  return prompts.map(({ server, asks }) => (
    <p key={server}>{rich(asks ? 'servers.prompt.on' : 'servers.prompt.off', { server })}</p>
  ));
}

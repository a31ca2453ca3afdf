import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useDescriptions } from '../../state/descriptions';
import { Button } from '../../ui/controls';

export const isServerTool = ({ groups }: ReadyBoard, tool: string): boolean =>
  groups.some(({ rows }) => rows.some(({ kind, tools }) => kind === 'mcp' && tools.some(({ name }) => name === tool)));

/**
 * Shows an MCP tool's description on request. Pass the tool's name as `key` too, so that the description is closed
 * again for the next tool.
 */
export function ServerDescription({ tool }: { tool: string }) {
  const { t } = useWording();
  const { texts, failed, open, close } = useDescriptions({ kind: 'tool', name: tool });
  return (
    <p className="tb-why-description">
      <Button variant="link" title={t('servers.descriptions.hint')} onClick={texts ? close : open}>
        {t(texts ? 'servers.descriptions.hide' : 'servers.descriptions.show', { count: 1 })}
      </Button>
      <span aria-live="polite">
        {failed && t('servers.descriptions.failed')}
        {texts && (texts.get(tool) ?? t('servers.descriptions.none'))}
      </span>
    </p>
  );
}

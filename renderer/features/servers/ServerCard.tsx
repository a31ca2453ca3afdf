import { memo } from 'react';
import type { Target } from '../../../shared/contract/intents';
import type { ServerToolView, ServerView } from '../../../shared/contract/servers';
import type { ColumnView } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { useDescriptions } from '../../state/descriptions';
import { addToDraft } from '../../state/draft';
import { fewLabelsOf } from '../../state/columns';
import { COLUMN, focusOn, searchFor } from '../../state/view';
import { Badge, Button, Checkbox } from '../../ui/controls';
import { Few } from '../../ui/Few';
import { Icon } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { ModeChoice } from './ModeChoice';

const switchEverywhere = (target: Target, on: boolean) =>
  addToDraft({ kind: 'everywhere', target, to: on ? 'unblocked' : 'blocked' });

/**
 * Whether Toolboard can list a server's tools. It cannot for a plugin's server, which only Hermes can start, or for one
 * with no command or address.
 */
export const canBeListed = ({ transport }: ServerView): boolean => transport !== 'plugin' && transport !== 'none';

function showInMatrix(row: string) {
  searchFor(row);
  focusOn({ target: { kind: 'toolset', name: row }, column: COLUMN.name });
}

function platformsOf(keys: readonly string[], columns: readonly ColumnView[]): Message {
  if (keys.length === 0) return { id: 'servers.platforms.none' };
  if (keys.length === columns.length) return { id: 'servers.platforms.all' };
  const others = columns.map(({ key }) => key).filter((key) => !keys.includes(key));
  return others.length < keys.length
    ? { id: 'servers.platforms.allBut', values: { platforms: fewLabelsOf(others, columns, 6) } }
    : { id: 'servers.platforms.some', values: { platforms: fewLabelsOf(keys, columns, 6) } };
}

interface ServerCardProps {
  server: ServerView;
  columns: readonly ColumnView[];
  onList: (server: string) => void;
}

export const ServerCard = memo(function ServerCard({ server, columns, onList }: ServerCardProps) {
  const { t, rich } = useWording();
  const { name, row, transport, state, tools, modes } = server;
  const isOn = state === 'enabled';
  const count = tools.filter(({ on }) => on).length;
  const { texts, failed, open, close } = useDescriptions({ kind: 'toolset', name: row });
  const switchAll = (to: 'all' | 'none', isSo: boolean, onClick: () => void) => (
    <Button variant="link" aria-label={t(`servers.tools.${to}For`, { server: name })} disabled={isSo} onClick={onClick}>
      {t(`servers.tools.${to}`)}
    </Button>
  );
  return (
    <article className="tb-card tb-stack tb-server" aria-label={name}>
      <div className="tb-cluster tb-title-row">
        <h3>
          <Checkbox checked={isOn} onChange={(on) => switchEverywhere({ kind: 'toolset', name: row }, on)}>
            {name}
          </Checkbox>
        </h3>
        <Badge tone="quiet">{t(`servers.transport.${transport}`)}</Badge>
        {!isOn && <Badge tone="warning">{t(`servers.${state}`)}</Badge>}
        <div className="tb-cluster">
          <Button
            variant="quiet"
            aria-label={t('servers.showInMatrixFor', { server: name })}
            onClick={() => showInMatrix(row)}
          >
            {t('servers.showInMatrix')}
          </Button>
          {canBeListed(server) && (
            <Button aria-label={t('servers.listFor', { server: name })} onClick={() => onList(name)}>
              {t('servers.list')}
            </Button>
          )}
        </div>
      </div>
      <dl className="tb-server-facts">
        {modes && isOn && (
          <>
            <dt>{t('servers.mode')}</dt>
            <dd>
              <ModeChoice server={server} modes={modes} />
              {modes.current === 'ask' && server.selfApprovedOn.length > 0 && (
                <Notice tone="info">
                  {t('servers.mode.askOwner', { platforms: fewLabelsOf(server.selfApprovedOn, columns, 3) })}
                </Notice>
              )}
            </dd>
          </>
        )}
        <dt>{t('servers.platforms')}</dt>
        <dd>{t(platformsOf(server.columns, columns))}</dd>
        <dt>{t('servers.source')}</dt>
        <dd>
          {(server.pastLimit || server.outOfDate) && <Icon name="alert" tone="warning" />}
          {rich(server.source)}
        </dd>
        {server.toolsKnown && (
          <>
            <dt>{t('servers.tools')}</dt>
            <dd className="tb-cluster">
              {t('servers.tools.count', { on: count, count: tools.length })}
              {modes && isOn && tools.length > 0 && (
                <>
                  {switchAll('all', count === tools.length, () =>
                    switchEverywhere({ kind: 'toolset', name: row }, true),
                  )}
                  {switchAll('none', count === 0, () => addToDraft(...modes.none))}
                </>
              )}
              {tools.length > 0 && (
                <Button variant="link" title={t('servers.descriptions.hint')} onClick={texts ? close : open}>
                  {t(texts ? 'servers.descriptions.hide' : 'servers.descriptions.show', { count: tools.length })}
                </Button>
              )}
              <span className="tb-soft" aria-live="polite">
                {failed && t('servers.descriptions.failed')}
                {texts?.size === 0 && t('servers.descriptions.none')}
              </span>
            </dd>
          </>
        )}
      </dl>
      {server.failure && <Notice tone="danger">{rich('servers.lastFailure', { cause: server.failure })}</Notice>}
      {isOn && server.warnings.length > 0 && (
        <Notice tone="warning">
          {server.warnings.map((message, index) => (
            <p key={index}>{rich(message)}</p>
          ))}
        </Notice>
      )}
      {tools.length > 0 && (
        <div className="tb-server-tools">
          {tools.some(({ claim }) => claim) && <p className="tb-soft">{t('servers.claim.whose')}</p>}
          <Few limit={6}>
            {tools.map((tool) => (
              <ToolLine key={tool.name} tool={tool} serverText={texts?.get(tool.name)} disabled={!isOn} />
            ))}
          </Few>
        </div>
      )}
    </article>
  );
});

interface ToolLineProps {
  tool: ServerToolView;
  serverText?: string;
  disabled: boolean;
}

const ToolLine = memo(function ToolLine({ tool, serverText, disabled }: ToolLineProps) {
  const { t, rich } = useWording();
  const description = tool.description ? t(tool.description) : serverText;
  return (
    <div className="tb-server-tool">
      <Checkbox
        checked={tool.on}
        disabled={disabled}
        onChange={(on) => switchEverywhere({ kind: 'tool', name: tool.name }, on)}
      >
        <code>{tool.label}</code>
      </Checkbox>
      <span>
        {tool.claim && (
          <Badge tone={tool.claim === 'writes' && tool.on ? 'warning' : 'quiet'}>
            {t(`servers.claim.${tool.claim}`)}
          </Badge>
        )}
      </span>
      <span className="tb-soft tb-clip" title={description}>
        {description}
      </span>
      {tool.offBecause && <Badge tone="quiet">{rich(tool.offBecause)}</Badge>}
    </div>
  );
});

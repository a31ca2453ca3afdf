import * as sdk from '@hermes/plugin-sdk';
import { useWording } from '../i18n';
import { Button } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { useDesktop } from './desktop';
import { OutageNotice } from './OutageNotice';
import type { Outage } from './relay';
import { usePolled } from './visibility';

interface Toolset {
  readonly name: string;
  readonly enabled: boolean;
  readonly tools?: readonly string[];
}

/** The toolsets that Hermes' gateway reports, without those such as `hermes-cli` that stand for a whole platform. */
const gatewayToolsets = () =>
  sdk.host.request<{ toolsets: Toolset[] }>('tools.list').then(
    ({ toolsets }) => toolsets.filter(({ name }) => !name.startsWith('hermes-')),
    () => [],
  );

/** Without a board, the panel can only show what Hermes' gateway reports. */
export function ReadOnly({ outage }: { outage: Outage }) {
  const { t } = useWording();
  const { check } = useDesktop().connector;
  const toolsets = usePolled(gatewayToolsets) ?? [];
  usePolled(check);

  return (
    <div className="tb-read-only">
      <div className="tb-stack">
        <OutageNotice outage={outage} />
        <div>
          <Button onClick={() => void check()}>{t('ui.tryAgain')}</Button>
        </div>
        {toolsets.length > 0 && <p className="tb-soft">{t('panel.gateway.intro')}</p>}
      </div>
      <Toolsets title={t('ui.state.on')} toolsets={toolsets.filter(({ enabled }) => enabled)} />
      <Toolsets title={t('ui.state.off')} toolsets={toolsets.filter(({ enabled }) => !enabled)} />
    </div>
  );
}

function Toolsets({ title, toolsets }: { title: string; toolsets: readonly Toolset[] }) {
  const { t } = useWording();
  if (toolsets.length === 0) return null;
  return (
    <>
      <h3 className="tb-caption">{title}</h3>
      {toolsets.map(({ name, tools = [] }) => (
        <details key={name}>
          <summary>
            <Icon name="right" />
            <span className="tb-clip">{name}</span>{' '}
            <span className="tb-hint">{t('ui.tools', { count: tools.length })}</span>
          </summary>
          <ul>
            {tools.map((tool) => (
              <li key={tool}>
                <code>{tool}</code>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

import { useEffect, useRef } from 'react';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { usePreview } from '../../state/queries';
import { useView } from '../../state/view';
import { Button } from '../../ui/controls';
import { Section } from '../../ui/layout';
import { Popover } from '../../ui/Popover';
import { CapabilityChips } from '../capabilities';
import { CatalogPicker } from '../catalog';
import { PluginChip } from '../plugin';
import { Why } from '../why';
import { GatewayChip } from './GatewayChip';
import { Grid } from './Grid';
import { Legend } from './Legend';
import './matrix.css';
import { PlatformPicker } from './PlatformPicker';

export function MatrixPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  return (
    <>
      <div className="tb-toolbar">
        <div className="tb-cluster">
          <CapabilityChips />
          <PluginChip board={board} />
          <GatewayChip board={board} />
        </div>
        <div className="tb-cluster">
          <Popover
            label={t('ui.legend.title')}
            placement="bottom-end"
            trigger={(props) => (
              <Button variant="quiet" {...props}>
                {t('ui.legend.title')}
              </Button>
            )}
          >
            <Legend />
          </Popover>
          <CatalogPicker catalog={board.catalog} />
          <PlatformPicker surfaces={board.surfaces} />
        </div>
      </div>
      <div className="tb-matrix">
        <PreviewedGrid />
        <WhyPane board={board} />
      </div>
    </>
  );
}

function PreviewedGrid() {
  const { answer } = usePreview();
  return answer ? <Grid {...answer} /> : <div />;
}

function WhyPane({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const focus = useView((view) => view.focus);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    ref.current!.scrollTop = 0;
  }, [focus?.target?.name, focus?.column]);
  return (
    <section ref={ref} className="tb-why-pane" aria-label={t('ui.why.label')} tabIndex={0}>
      {focus?.target ? (
        <Why board={board} target={focus.target} column={focus.column} />
      ) : (
        <div className="tb-why">
          <div className="tb-stack">
            <h2>
              <strong>{t('ui.why.emptyTitle')}</strong>
            </h2>
            <p className="tb-soft">{t('ui.why.empty')}</p>
          </div>
          <Section title={t('ui.legend.title')}>
            <Legend />
          </Section>
        </div>
      )}
    </section>
  );
}

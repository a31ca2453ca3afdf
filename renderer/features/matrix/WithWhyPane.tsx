import { useEffect, useRef, type ReactNode } from 'react';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useView } from '../../state/view';
import { Section } from '../../ui/layout';
import { Why } from '../why';
import { Legend } from './Legend';

export function WithWhyPane({ board, children }: { board: ReadyBoard; children: ReactNode }) {
  return (
    <div className="tb-matrix">
      {children}
      <WhyPane board={board} />
    </div>
  );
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

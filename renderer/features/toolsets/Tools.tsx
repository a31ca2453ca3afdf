import type { ReactNode } from 'react';
import type { ToolList } from '../../../shared/contract/toolsets';
import { useWording } from '../../i18n';
import { Few, Names } from '../../ui/Few';

/** A label with its values beside it. */
export function Fact({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <div className="tb-sets-fact">
      <span className="tb-soft">{label}</span>
      {children}
    </div>
  );
}

export function ToolRows({ tools, limit = 20 }: { tools: ToolList; limit?: number }) {
  const { t } = useWording();
  return (
    <div className="tb-sets-facts">
      <Few limit={limit}>
        {tools.rows.map(({ name, tools: names, known }) => (
          <Fact key={name} label={name}>
            <div className="tb-cluster">
              {names.length > 0 && <Names names={names} />}
              {!known && <span className="tb-soft">{t('toolsets.unlisted')}</span>}
            </div>
          </Fact>
        ))}
      </Few>
    </div>
  );
}

export function Tools({ tools, limit }: { tools: ToolList; limit?: number }) {
  const { t, rich } = useWording();
  const { count, tokens, deferred, rows } = tools;
  return (
    <>
      {(count > 0 || rows.length === 0) && (
        <p>
          <strong>{t('toolsets.size', { count, tokens })}</strong>{' '}
          {deferred > 0 && (
            <span className="tb-soft tb-sets-aside">{rich('ui.column.deferredHint', { count: deferred })}</span>
          )}
        </p>
      )}
      <ToolRows tools={tools} limit={limit} />
    </>
  );
}

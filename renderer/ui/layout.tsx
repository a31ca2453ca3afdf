import type { ReactNode } from 'react';
import './layout.css';

interface PageProps {
  title: string;
  intro?: ReactNode;
  /** A short page in the middle of the window. */
  centred?: boolean;
  children: ReactNode;
}

/** A scrolling page of readable width. */
export function Page({ title, intro, centred, children }: PageProps) {
  return (
    <div className="tb-page" role="region" aria-label={title} tabIndex={0} data-centred={centred}>
      <div className="tb-stack tb-page-content">
        <div className="tb-stack">
          <h2 className="tb-page-title">{title}</h2>
          {intro && <p className="tb-soft">{intro}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}

/** A list at the side, and what follows from it in a region named `label`. */
export function SplitPage({ side, label, children }: { side: ReactNode; label: string; children: ReactNode }) {
  return (
    <div className="tb-split">
      <div className="tb-split-side">{side}</div>
      <section className="tb-stack tb-split-main" aria-label={label} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}

export function Section({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <section className="tb-stack">
      <h3 className="tb-caption">{title}</h3>
      {children}
    </section>
  );
}

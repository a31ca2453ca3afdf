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
    <div className="tb-page" data-centred={centred}>
      <div className="tb-page-content">
        <div className="tb-stack">
          <h2 className="tb-page-title">{title}</h2>
          {intro && <p className="tb-soft">{intro}</p>}
        </div>
        {children}
      </div>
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

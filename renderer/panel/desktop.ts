import { createContext, use } from 'react';
import type { Connector } from './connection';

/** What the views may ask of the desktop app. */
export interface Desktop {
  readonly connector: Connector;
  readonly showPane: () => void;
  readonly hidePane: () => void;
  /** Opens a page in Hermes Desktop's main area. */
  readonly openPage: (page: string) => void;
}

export const DesktopContext = createContext<Desktop | undefined>(undefined);

export const useDesktop = () => use(DesktopContext)!;

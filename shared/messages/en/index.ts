import { board } from './board';
import { capabilities } from './capabilities';
import { catalog } from './catalog';
import { host } from './host';
import { shell } from './shell';
import { window } from './window';
import { yaml } from './yaml';

export const en = {
  text: '{text}',
  ...board,
  ...capabilities,
  ...catalog,
  ...host,
  ...shell,
  ...window,
  ...yaml,
} as const;

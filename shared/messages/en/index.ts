import { access } from './access';
import { activity } from './activity';
import { board } from './board';
import { capabilities } from './capabilities';
import { catalog } from './catalog';
import { cli } from './cli';
import { findings } from './findings';
import { gates } from './gates';
import { toolsets } from './toolsets';
import { hermes } from './hermes';
import { servers } from './servers';
import { history } from './history';
import { panel } from './panel';
import { parts } from './parts';
import { host } from './host';
import { prerequisites } from './prerequisites';
import { profiles } from './profiles';
import { releases } from './releases';
import { sharing } from './sharing';
import { shell } from './shell';
import { usage } from './usage';
import { window } from './window';
import { yaml } from './yaml';

export const en = {
  text: '{text}',
  sentences: '{before} {after}',
  ...access,
  ...activity,
  ...board,
  ...capabilities,
  ...catalog,
  ...cli,
  ...findings,
  ...gates,
  ...toolsets,
  ...hermes,
  ...servers,
  ...history,
  ...panel,
  ...parts,
  ...host,
  ...prerequisites,
  ...releases,
  ...profiles,
  ...sharing,
  ...shell,
  ...usage,
  ...window,
  ...yaml,
} as const;

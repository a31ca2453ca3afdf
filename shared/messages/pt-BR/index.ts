import type { MessageId } from '..';
import { access } from './access';
import { activity } from './activity';
import { board } from './board';
import { capabilities } from './capabilities';
import { catalog } from './catalog';
import { cli } from './cli';
import { findings } from './findings';
import { hermes } from './hermes';
import { history } from './history';
import { parts } from './parts';
import { host } from './host';
import { panel } from './panel';
import { prerequisites } from './prerequisites';
import { servers } from './servers';
import { profiles } from './profiles';
import { releases } from './releases';
import { sharing } from './sharing';
import { shell } from './shell';
import { gates } from './gates';
import { toolsets } from './toolsets';
import { usage } from './usage';
import { window } from './window';
import { yaml } from './yaml';

export const ptBR: Readonly<Record<MessageId, string>> = {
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
};

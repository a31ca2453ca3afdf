import { activity, approve, decline } from './activity';
import { audit } from './audit';
import { check } from './check';
import type { Command } from './command';
import { compare } from './compare';
import { confirm } from './confirm';
import { fix } from './fix';
import { folders } from './folders';
import { history, restore } from './history';
import { list } from './list';
import { lock, unlock } from './lock';
import { owners } from './owners';
import { mcp } from './mcp';
import { people } from './people';
import { plugin } from './plugin';
import { preset, reset } from './preset';
import { disable, enable, unblock } from './switch';
import { who } from './who';
import { usage } from './usage';
import { why } from './why';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  list,
  why,
  usage,
  enable,
  disable,
  unblock,
  preset,
  reset,
  lock,
  unlock,
  owners,
  people,
  folders,
  mcp,
  check,
  fix,
  audit,
  who,
  activity,
  approve,
  decline,
  confirm,
  compare,
  history,
  restore,
  plugin,
];

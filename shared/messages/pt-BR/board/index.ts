import { gaps } from './gaps';
import { limits } from './limits';
import { locks } from './locks';
import { outside } from './outside';
import { refusals } from './refusals';
import { review } from './review';
import { seen } from './seen';
import { why } from './why';

export const board = { ...gaps, ...limits, ...locks, ...outside, ...refusals, ...review, ...seen, ...why };

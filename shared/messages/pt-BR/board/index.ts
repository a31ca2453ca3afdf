import { gaps } from './gaps';
import { locks } from './locks';
import { outside } from './outside';
import { refusals } from './refusals';
import { review } from './review';
import { seen } from './seen';
import { why } from './why';

export const board = { ...gaps, ...locks, ...outside, ...refusals, ...review, ...seen, ...why };

import { gaps } from './gaps';
import { outside } from './outside';
import { refusals } from './refusals';
import { review } from './review';
import { seen } from './seen';
import { why } from './why';

export const board = { ...gaps, ...outside, ...refusals, ...review, ...seen, ...why };

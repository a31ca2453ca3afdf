import { gaps } from './gaps';
import { refusals } from './refusals';
import { review } from './review';
import { why } from './why';

export const board = { ...gaps, ...refusals, ...review, ...why } as const;

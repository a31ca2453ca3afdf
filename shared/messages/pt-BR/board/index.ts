import { refusals } from './refusals';
import { review } from './review';
import { why } from './why';

export const board = { ...refusals, ...review, ...why };

export { CommandChoices } from './CommandChoices';
export { LimitDialogs } from './LimitDialogs';
export { LimitItems, LimitSummary } from './LimitItems';

export { CellUse, WithUsage } from './CellUse';
export { UnusedDialog, UnusedItem } from './UnusedDialog';
export { UsagePicker } from './UsagePicker';
export { WhyUse } from './WhyUse';

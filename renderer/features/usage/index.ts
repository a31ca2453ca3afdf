export { CellUse, useCounts, WithUsage } from './CellUse';
export { cellOf, useUsage } from './queries';
export { UnusedDialog, UnusedItem } from './UnusedDialog';
export { UsagePicker } from './UsagePicker';
export { WhyUse } from './WhyUse';

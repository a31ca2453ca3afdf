export { CommandChoices } from './CommandChoices';
export { FoldersDialog } from './FoldersDialog';
export { LimitDialogs } from './LimitDialogs';
export { LimitItems, LimitSummary } from './LimitItems';
export { useFolderPicker } from './useFolderPicker';

export { LockDialog } from './LockDialog';
export { LockItems } from './LockItems';
export { ReviewDialog } from './ReviewDialog';

export { AccessPage } from './AccessPage';
export { AccessSummary } from './AccessSummary';
export { AccessTable } from './AccessTable';
export { RoutedChats, RoutedCount, RoutedItems } from './RoutedChats';
export { TrySender } from './TrySender';
export { ACCESS_PAGE, AlarmCount, useAudit } from './useAudit';
export { WayPane } from './WayPane';

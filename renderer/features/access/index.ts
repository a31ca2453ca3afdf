export { AccessPage } from './AccessPage';
export { RoutedChats, RoutedCount, RoutedItems } from './RoutedChats';
export { ACCESS_PAGE, AlarmCount, useAudit } from './useAudit';

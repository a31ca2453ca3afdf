export { AccessPage } from './AccessPage';
export { OpenProfile } from './OpenProfile';
export { RoutedChats, RoutedCount, RoutedItems } from './RoutedChats';
export { ACCESS_PAGE, AlarmCount, useAudit } from './useAudit';

export { AccessPage } from './AccessPage';
export { AlarmCount } from './AlarmCount';
export { OpenProfile } from './OpenProfile';
export { RoutedChats, RoutedCount, RoutedItems } from './RoutedChats';
export { ACCESS_PAGE, useAudit } from './useAudit';

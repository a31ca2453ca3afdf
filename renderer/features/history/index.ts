export { DriftBanner, PAGE as HISTORY_PAGE } from './Drift';
export { HistoryPage } from './HistoryPage';

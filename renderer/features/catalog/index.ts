export { AskBanner } from './AskBanner';
export { CatalogPicker } from './CatalogPicker';
export { UpdateDialog } from './UpdateDialog';

export { AskBanner } from './AskBanner';
export { CatalogPicker } from './CatalogPicker';

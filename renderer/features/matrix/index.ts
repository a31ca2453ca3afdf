export { GatewayChip } from './GatewayChip';
export { LegendButton } from './Legend';
export { MatrixPage } from './MatrixPage';
export { SearchBox } from './SearchBox';
export { StatusButton } from './StatusButton';

export { OtherProfilesBanner } from './OtherProfilesBanner';
export { PluginChip } from './PluginChip';

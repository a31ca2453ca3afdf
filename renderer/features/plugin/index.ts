export { PluginChip } from './PluginChip';

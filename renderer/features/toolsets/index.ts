export { PlatformItems } from './PlatformItems';
export { ToolRows, Tools } from './Tools';
export { ToolsetDialogs } from './ToolsetDialogs';
export { PickedNames, ToolsetPicker } from './ToolsetPicker';
export { ToolsetsPage } from './ToolsetsPage';

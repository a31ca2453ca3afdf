export { FoundToolsets, TOOLSETS_PAGE } from './FoundToolsets';
export { PlatformItems } from './PlatformItems';
export { ToolsetDialogs } from './ToolsetDialogs';
export { ToolsetsPage } from './ToolsetsPage';

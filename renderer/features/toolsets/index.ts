import type { PageEntry } from '../../state/page';
import { ToolsetsPage } from './ToolsetsPage';

export { PlatformItems } from './PlatformItems';
export { ToolRows, Tools } from './Tools';
export { ToolsetDialogs } from './ToolsetDialogs';
export { PickedNames, ToolsetPicker } from './ToolsetPicker';

export const toolsetsPage: PageEntry = { id: 'toolsets', label: 'toolsets.page', Content: ToolsetsPage };

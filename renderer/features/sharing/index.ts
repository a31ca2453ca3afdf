export { ShareButton, ShareItem } from './openers';
export { ShareDialog } from './ShareDialog';

import type { PageEntry } from '../../state/page';
import { CapabilitiesPage } from './CapabilitiesPage';

export { CapabilityChips } from './CapabilityChips';
export { WhatIfBanner } from './WhatIfBanner';

export const capabilitiesPage: PageEntry = {
  id: 'capabilities',
  label: 'prerequisites.title',
  Content: CapabilitiesPage,
};

export { CapabilitiesPage } from './CapabilitiesPage';
export { CapabilityChips } from './CapabilityChips';
export { WhatIfBanner } from './WhatIfBanner';

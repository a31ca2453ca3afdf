export { CapabilitiesPage } from './CapabilitiesPage';
export { CapabilityChips } from './CapabilityChips';

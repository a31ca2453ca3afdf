export { DraftBar } from './DraftBar';
export { LastOutcome } from './LastOutcome';
export { ReadOnlyBanner } from './ReadOnlyBanner';

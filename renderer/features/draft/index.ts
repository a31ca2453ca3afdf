export { DraftBar } from './DraftBar';
export { LastOutcome } from './LastOutcome';

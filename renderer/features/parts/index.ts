export { PartDialogs } from './PartDialogs';
export { AddPartItems, PartItems } from './PartItems';
export { PeoplePicker } from './PeoplePicker';
export { OwnerQuestions } from './OwnerQuestions';

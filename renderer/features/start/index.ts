export { BrokenScreen } from './BrokenScreen';
export { FirstScreen } from './FirstScreen';

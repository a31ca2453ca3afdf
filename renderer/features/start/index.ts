export { BrokenScreen } from './BrokenScreen';
export { ExampleBanner } from './ExampleBanner';
export { FirstScreen } from './FirstScreen';

export { MatrixPage } from './MatrixPage';
export { SearchBox } from './SearchBox';

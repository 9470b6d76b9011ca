export { readCardSet, type Reading } from './read';
export { locate } from './report';
export { writeCardSet } from './write';

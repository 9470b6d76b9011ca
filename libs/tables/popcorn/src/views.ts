export { Glance, Tale } from './Excerpts';
export { PopcornTable as Table } from './PopcornTable';

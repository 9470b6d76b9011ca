export { Glance, Tale } from './Excerpts';
export { HappyHourTable as Table } from './HappyHourTable';

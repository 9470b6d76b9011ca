export { MAX_UNPACKED_BYTES } from './limits';
export { readCardCsv, readCardFile, type Reading } from './read';
export { formatDiagnostic } from './report';
export { writeCardCsv, writeCardWorkbook } from './write';

export { type MatchRecord, MAX_RECORD_BYTES, RECORD_FORMAT, type RecordedCommit, type UnsignedRecord } from './format';
export { cardSetHash, chanceFor, commitmentTo, type Luck, newSeed, seatingFor } from './luck';
export { readRecord, UnreadableRecord } from './read';
export { hasValidSignature, newSigningKey, type SigningKey, signRecord } from './signature';

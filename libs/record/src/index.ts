export { MAX_RECORD_BYTES, type MatchRecord, RECORD_FORMAT, type RecordedCommit, type UnsignedRecord } from './format';
export { cardSetHash, chanceFor, commitmentTo, type Luck, newSeed, seatingFor } from './luck';
export { readRecord, UnreadableRecord } from './read';
export { hasTrueSignature, newSigningKey, signRecord, type SigningKey } from './signature';

export { CardSetStore } from './card-set-store';
export { type Database, type DatabaseLocation, openDatabase } from './database';
export { FolderInUse } from './embedded/folder-lock';
export { PostgresMatchStore } from './match-store';
export { isOutage } from './outage';
export { PeopleStore } from './people-store';
export { RemarkStore } from './remark-store';
export { type Occupant, type StoredTable, type TableChange, TableStore } from './table-store';

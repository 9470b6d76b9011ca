import { type Alongside, Database, prepared, queryPrepared } from '@crumbtrail/postgres';
import type { SiteSettings } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';

const READ = prepared(`select coalesce(json_object_agg(name, value), '{}') as settings from site_settings`);

/** In order of name, so that two changes at once cannot deadlock. */
const WRITE = `
  insert into site_settings select key, value from json_each($1) order by key
  on conflict (name) do update set value = excluded.value`;

/** A row for each setting, so that admins who change different ones at once undo nothing. */
@Injectable()
export class SiteSettingsStore {
  constructor(private readonly database: Database) {}

  async read(): Promise<Partial<SiteSettings>> {
    const [row] = await queryPrepared<{ settings: Partial<SiteSettings> }>(this.database.source, READ, []);
    return row?.settings ?? {};
  }

  write(changes: Partial<SiteSettings>, log: Alongside): Promise<void> {
    return this.database.source.transaction(async (manager) => {
      await manager.query(WRITE, [JSON.stringify(changes)]);
      await log(manager);
    });
  }
}

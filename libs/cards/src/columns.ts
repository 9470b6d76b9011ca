import type { CardSchema } from '@crumbtrail/engine';

export const LANGUAGES = ['en', 'pl', 'pt'] as const;
export const NAME_COLUMNS = LANGUAGES.map((language) => `name_${language}`);
export const SOURCE_COLUMN = 'from_rulebook';

export function requiredColumns({ numbers, links }: CardSchema): string[] {
  return ['id', 'kind', 'count', ...numbers.map(({ name }) => name), 'effect', ...links.map(({ name }) => name)];
}

/** Every column of a game's file, in the template's order. */
export function allColumns(schema: CardSchema): string[] {
  return [...requiredColumns(schema), ...NAME_COLUMNS, SOURCE_COLUMN];
}

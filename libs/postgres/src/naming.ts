import { DefaultNamingStrategy } from 'typeorm';

/** Maps an entity's `userId` to the column `user_id`. */
export class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return propertyName.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}

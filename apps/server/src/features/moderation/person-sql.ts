/** SQL for the `Person` whose id is in this column, or null. */
export function personAt(column: string): string {
  return `(
    select json_build_object('id', person.id, 'name', person.name, 'account', person.name_key is not null,
      'avatar', person.avatar, 'bot', null)
    from users person where person.id = ${column}
  )`;
}

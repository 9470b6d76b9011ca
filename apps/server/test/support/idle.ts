const DAY_MS = 86_400_000;

/** Makes it as if these people had last come so many days ago. */
export async function makeIdle(query, days, people) {
  const values = [people.map(({ id }) => id), Math.round(Date.now() - days * DAY_MS)];
  await query('update sessions set used_at = $2 where user_id = any($1)', values);
  await query('update visitor_hashes set last_at = $2 where user_id = any($1)', values);
  // Last, since this is what makes them due.
  await query('update users set idle_from = $2 where id = any($1)', values);
}

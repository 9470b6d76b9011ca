/** SQL for an array of the live matches with a commit after `time`. Each half has an index, so idle matches go unread. */
export function movedSince(time: string): string {
  return `array(
    select match_id from live_heads where due_at is not null and at > ${time}
    union all select match_id from live_heads where due_at is null and at > ${time}
  )`;
}

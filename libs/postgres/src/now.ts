/** SQL for the time in milliseconds by the database's clock, which all nodes share. An index can be searched for it. */
export const NOW = '(select (extract(epoch from statement_timestamp()) * 1000)::bigint)';

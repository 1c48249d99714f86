import { type RawBuilder, sql } from 'kysely';

/** The values of a JSON list, for `in`. One parameter then holds any number of them. */
export function listed<Value = number>(json: string): RawBuilder<Value> {
  return sql`(select value from json_each(${json}))`;
}

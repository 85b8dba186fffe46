import { CHANNEL } from "./listener.ts";

/**
 * Writes a batch of appends, given as JSON, in one round trip, and gives the `place` of each one that was written.
 * An append wins by moving its log's head on from the version that it follows.
 */
export const APPEND = `
  with wanted as (
    select distinct on (code, follows) * from json_to_recordset($1) as (
      place integer, code text, game text, follows integer, version integer, opened integer,
      over boolean, played boolean, at timestamptz, uses text, members jsonb, rows json
    ) order by code, follows, place
  ),
  -- Every server takes its locks in the same order, so that no two wait for each other.
  locked as (
    select code from tables where code = any (array(select code from wanted)) order by code for update
  ),
  moved as (
    update tables set
      version = wanted.version, opened = wanted.opened, over = wanted.over, played = tables.played or wanted.played,
      active_at = at, uses = coalesce(wanted.uses, tables.uses), members = coalesce(wanted.members, tables.members)
    from wanted
    where tables.code = any (array(select code from locked)) and tables.code = wanted.code and tables.version = follows
    returning wanted.code, follows
  ),
  created as (
    insert into tables
    select code, game, version, opened, over, played, at, uses, members from wanted where follows = 0
    on conflict do nothing
    returning code, 0 as follows
  ),
  won as (
    select * from wanted join (table moved union all table created) as heads using (code, follows)
  ),
  written as (
    insert into entries
    select code, entry.* from won, json_to_recordset(rows) as entry (version integer, match integer, body text)
  )
  select place, pg_notify('${CHANNEL}', version || ' ' || code) from won`;

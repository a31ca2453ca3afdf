-- All that Toolboard does with a `state.db`: it gives rows of one JSON text, which shared/host/usage.ts describes.
-- `:since` is in Unix seconds, `:profile` is the one to count for, and `:keeper` the one whose file this is.
-- `:profiles` and `:tools` are JSON arrays of the names that exist.
-- From Hermes 0.22 on, only `session_admissions` says which job a cron run belongs to. Earlier releases lack that
-- table, and get an empty one from `stand-ins.sql`.
WITH RECURSIVE
-- A column that some releases lack reads as null here, because the table is joined to a row of nulls with that name.
link AS (
  SELECT sessions.rowid AS number, id, parent_session_id AS parent, source, end_reason = 'compression' AS was_compacted,
    source = 'subagent' OR instr(model_config, '"_delegate_from"') AS is_subagent,
    instr(model_config, '"_reset_from"') AS is_reset
  FROM sessions NATURAL LEFT JOIN (SELECT NULL AS end_reason, NULL AS model_config)
),
step AS (
  SELECT child.number, child.id, child.parent,
    CASE
      WHEN parent.was_compacted AND parent.source = child.source THEN 'continuation'
      WHEN parent.id IS NOT NULL AND child.is_subagent THEN 'subagent'
      WHEN child.is_reset THEN 'start'
      WHEN parent.source = child.source THEN 'branch'
      ELSE 'start'
    END AS kind
  FROM link AS child LEFT JOIN link AS parent ON parent.id = child.parent
),
-- Gives each session its root session, which says who the caller is, and its agent. Hermes copies messages only between
-- the sessions of one agent.
lineage(id, root, agent, conversation) AS (
  SELECT id, id, number, id FROM step WHERE kind = 'start'
  UNION ALL
  SELECT step.id, root,
    CASE kind WHEN 'subagent' THEN step.number ELSE agent END,
    CASE kind WHEN 'branch' THEN step.id ELSE conversation END
  FROM lineage JOIN step ON step.parent = lineage.id AND kind <> 'start'
),
dated AS (
  SELECT *,
    (SELECT min(timestamp) FROM messages WHERE session_id = lineage.id AND timestamp >= :since) AS earliest,
    (SELECT max(timestamp) FROM messages WHERE session_id = lineage.id) AS latest
  FROM lineage
),
-- A run is admitted as `cron:<job>:<execution>`. Trimming all characters but colons off the end drops the execution.
cron_run AS (
  SELECT target_session_id AS run, min(substr(rtrim(rtrim(request_id, replace(request_id, ':', '')), ':'), 6)) AS job
  FROM session_admissions WHERE request_id GLOB 'cron:*:*' GROUP BY run
),
placed AS (
  SELECT dated.*, json_object(
    -- From 0.22 on, CLI, TUI, Desktop and ACP are all `local`, and `created_source` tells them apart.
    'source', CASE WHEN job IS NOT NULL THEN 'cron' WHEN source = 'local' THEN coalesce(created_source, source) ELSE source END,
    'chat', CASE WHEN source NOT IN ('webhook', 'api_server', 'local', 'cron') THEN chat_id END,
    'parentChat', CASE WHEN json_valid(origin_json) THEN CAST(json_extract(origin_json, '$.parent_chat_id') AS TEXT) END,
    'thread', thread_id,
    'chatType', chat_type,
    -- A session that a group shares names only its first sender, so it is counted for no user.
    'user', CASE WHEN source IN ('local', 'cron') THEN NULL WHEN source = 'webhook' OR chat_type = 'dm' OR substr(session_key, -length(user_id) - 1) = ':' || user_id
      THEN user_id END,
    'job', CASE WHEN root GLOB 'cron_*_*_*' THEN substr(root, 6, length(root) - length('cron__20260101_120000')) ELSE job END
  ) AS caller
  FROM dated CROSS JOIN sessions ON sessions.id = root
  NATURAL LEFT JOIN (SELECT NULL AS created_source)
  LEFT JOIN cron_run ON run = root
  WHERE root IN (SELECT root FROM dated WHERE earliest IS NOT NULL)
    AND :profile = CASE WHEN profile_name IN (SELECT value FROM json_each(:profiles)) THEN profile_name ELSE :keeper END
),
-- The result has a row for each batch of 100 root sessions. That keeps few messages in memory, and lets WebAssembly
-- switch to its optimised code between rows.
batch AS (
  SELECT caller, json_group_object(id, agent) AS members, min(earliest) AS earliest, max(latest) AS latest,
    count(DISTINCT CASE WHEN earliest IS NOT NULL THEN conversation END) AS conversations
  FROM (SELECT *, dense_rank() OVER (PARTITION BY caller ORDER BY root) / 100 AS number FROM placed)
  GROUP BY caller, number
)
SELECT json_object('schema', max(version)) FROM schema_version
UNION ALL
-- An OFFSET keeps SQLite from merging a subquery into the next, which would read each result many times and sort its text.
SELECT json_object(
  'caller', json(caller), 'conversations', conversations, 'earliest', earliest, 'latest', latest,
  'events', json((
    SELECT json_group_object(event, times) FROM (
      SELECT event, count(*) AS times FROM (
        -- The copies of one call count once. A copy may have lost its result and read as 'called', so max() lets
        -- 'refused' win.
        SELECT max(event) AS event FROM (
          SELECT agent, coalesce(message_uid, timestamp) AS identity, timestamp >= :since AS is_recent,
            CASE WHEN message_uid IS NULL THEN tool_call_id END AS call,
            CASE
              WHEN role = 'assistant' THEN 'request'
              WHEN opening GLOB 'Tool ''*'' does not exist.*'
                THEN 'tried ' || substr(opening, 7, instr(opening, ''' does not exist.') - 7)
              WHEN instr(opening, '"error":') = 0 THEN 'called ' || tool_name
              WHEN tool_name = 'tool_call' AND opening GLOB '{"error": "''*'' is not *'
                THEN 'tried ' || substr(opening, 13, instr(opening, ''' is not ') - 13)
              WHEN tool_name = 'tool_call' AND opening GLOB '{"error": "The user switched * off here in Toolboard*'
                THEN 'tried ' || substr(opening, 30, instr(opening, ' off here in Toolboard') - 30)
              WHEN opening GLOB '*"error":*off here in Toolboard*'
                OR opening GLOB '*"error":*Asking the user for approval*'
                OR opening GLOB '*"error": "BLOCKED*'
                OR opening GLOB '*"error":"BLOCKED*'
                OR opening GLOB '*"error": "Toolboard cannot *'
                OR opening GLOB '*"error": "The user did not approve *'
                OR opening GLOB '*"status": "pending_approval"*'
                THEN 'refused ' || tool_name
              ELSE 'called ' || tool_name
            END AS event
          FROM (
            SELECT member.value AS agent, message_uid, role, tool_call_id, tool_name, timestamp,
              CASE role WHEN 'tool' THEN coalesce(substr(content, 1, 600), '') END AS opening
            FROM json_each(members) AS member
            CROSS JOIN messages ON session_id = member.key
            NATURAL LEFT JOIN (SELECT NULL AS message_uid)
            WHERE role IN ('assistant', 'tool')
            LIMIT -1 OFFSET 0
          )
          LIMIT -1 OFFSET 0
        )
        GROUP BY identity, call, agent HAVING min(is_recent)
      )
      GROUP BY event
    )
    -- The name after 'tried' is text that the model wrote, so it is given out only if it is a known tool's name.
    WHERE event NOT GLOB 'tried *' OR substr(event, 7) IN (SELECT value FROM json_each(:tools))
  ))
) FROM batch;

-- Runs before usage.sql on a database from before Hermes 0.22, which lacks this table. The view stays in memory.
CREATE TEMP VIEW session_admissions AS SELECT NULL AS request_id, NULL AS target_session_id;

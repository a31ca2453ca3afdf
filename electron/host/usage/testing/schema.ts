/** The columns and the index of Hermes' `state.db` that counting meets. */
export const STATE_SCHEMA = `
CREATE TABLE schema_version (version INTEGER);
INSERT INTO schema_version VALUES (26);
CREATE TABLE sessions (
  id TEXT PRIMARY KEY, source TEXT, user_id TEXT, session_key TEXT, chat_id TEXT, chat_type TEXT, thread_id TEXT,
  origin_json TEXT, model_config TEXT, parent_session_id TEXT, end_reason TEXT, profile_name TEXT
);
CREATE TABLE messages (
  id INTEGER PRIMARY KEY, session_id TEXT, role TEXT, content TEXT, tool_call_id TEXT, tool_name TEXT, timestamp REAL
);
CREATE INDEX messages_by_session ON messages (session_id, timestamp);
`;

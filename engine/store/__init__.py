"""The SQL store: event log, inbox, outbox and jobs."""

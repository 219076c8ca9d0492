"""Alerts that reach people who are not looking: by Web Push, and in the host's chats."""

"""Each resident's reminders, and their day ahead. See docs/reminders.md."""

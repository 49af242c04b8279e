"""Looking after a resident who has asked for it: safety, reminders, a memory aid and a companion."""

"""The spool, the queue, and the order in which a clip passes the stages."""

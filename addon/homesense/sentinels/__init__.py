"""Both ends of the sentinel protocol. The only code that touches MQTT."""

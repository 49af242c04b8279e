configuration:
  verbose:
    name: Detailed log
    description: Log more about what the engine is doing. What people say is never logged.
  broker_host:
    name: Another MQTT broker
    description: The host name or address of your own broker. Leave it empty to use the Mosquitto broker app.
  broker_port:
    name: Broker port
    description: Only for another broker. It is 1883 unless you set it, or 8883 with TLS.
  broker_username:
    name: Broker user name
    description: Only for another broker.
  broker_password:
    name: Broker password
    description: Only for another broker.
  broker_tls:
    name: Connect to the broker with TLS
    description: Only for another broker. Its certificate must come from a public authority.

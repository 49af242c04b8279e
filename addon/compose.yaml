# The engine on a host with an NVIDIA GPU. docs/add-on.md has the steps, and what goes in .env.
name: homesense

x-gpu: &gpu
  resources:
    reservations:
      devices:
        - driver: nvidia
          count: 1
          capabilities: [gpu]

services:
  engine:
    build:
      context: .
      dockerfile: Dockerfile.cuda
    command:
      - serve
      - --tls
      - --data=/data/house
      - --host=0.0.0.0
      - --broker=${BROKER:?set BROKER to the address of the MQTT broker}
      - --broker-port=${BROKER_PORT:-1883}
    environment:
      HOMESENSE_BROKER_USERNAME: ${BROKER_USERNAME:-}
      HOMESENSE_BROKER_PASSWORD: ${BROKER_PASSWORD:-}
      HF_TOKEN: ${HF_TOKEN:-}
    ports:
      - "8737:8737"
    volumes:
      - house:/data/house
      - cache:/data/cache
    deploy: *gpu
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

  # Only with --profile ollama. It publishes no port, so words that go to http://ollama:11434 stay on this host.
  ollama:
    profiles: [ollama]
    image: ollama/ollama:0.24.0
    environment:
      OLLAMA_NO_CLOUD: "1"
    volumes:
      - ollama:/root/.ollama
    deploy: *gpu
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  house:
  cache:
  ollama:

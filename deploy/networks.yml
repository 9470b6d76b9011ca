# The nodes' networks. docker-compose.yml picks one of these.
services:
  sealed:
    networks: [inside]
  # A webhook needs a way out. The nodes still publish no port.
  sealed-but-for-a-webhook:
    networks: [inside, outside]

# PostgreSQL, Kafka, two nodes and a proxy. `npm run stack` writes .env and starts them. See docs/stack.md.
name: crumbtrail

x-service: &service
  restart: unless-stopped
  networks: [inside]
  cap_drop: [ALL]
  logging:
    driver: local

x-node: &node
  <<: *service
  extends:
    file: deploy/networks.yml
    service: sealed${CRUMBTRAIL_WEBHOOK_URL:+-but-for-a-webhook}
  build: .
  init: true
  read_only: true
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    kafka: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://crumbtrail:${POSTGRES_PASSWORD:?run npm run stack to write .env}@postgres/crumbtrail
    KAFKA_BROKERS: kafka:9092
    CRUMBTRAIL_PUBLIC_URL: ${CRUMBTRAIL_DOMAIN:+https://${CRUMBTRAIL_DOMAIN}}
    CRUMBTRAIL_ADMIN_PASSWORD: ${CRUMBTRAIL_ADMIN_PASSWORD:-}
    CRUMBTRAIL_METRICS_TOKEN: ${CRUMBTRAIL_METRICS_TOKEN:-}
    CRUMBTRAIL_WEBHOOK_URL: ${CRUMBTRAIL_WEBHOOK_URL:-}
    CRUMBTRAIL_LANGUAGE: ${CRUMBTRAIL_LANGUAGE:-}
    CRUMBTRAIL_RANKED_MOVE_MS: ${CRUMBTRAIL_RANKED_MOVE_MS:-}
    CRUMBTRAIL_RANKED_WINDOW_MS: ${CRUMBTRAIL_RANKED_WINDOW_MS:-}
    CRUMBTRAIL_LOG_LEVEL: ${CRUMBTRAIL_LOG_LEVEL:-}
    CRUMBTRAIL_LOG_FORMAT: json
    # Docker's networks are private. Visitors reach a node only through the proxy, which says who they are.
    CRUMBTRAIL_TRUSTED_PROXIES: private

services:
  postgres:
    <<: *service
    image: postgres:15-bookworm
    user: postgres
    shm_size: 256mb
    stop_grace_period: 90s
    environment:
      POSTGRES_USER: crumbtrail
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run npm run stack to write .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays shut while the image sets a new database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=crumbtrail]
      interval: 5s
      start_period: 60s

  kafka:
    <<: *service
    image: apache/kafka:4.1.0
    user: appuser
    stop_grace_period: 60s
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_HEAP_OPTS: -Xmx512m
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, 'kafka:9092']
      interval: 20s
      timeout: 20s
      start_period: 90s

  node1: *node
  node2: *node

  proxy:
    <<: *service
    extends:
      file: deploy/ports.yml
      service: ports${CRUMBTRAIL_DOMAIN:+-for-a-domain}
    build: { context: ., target: proxy }
    networks: [inside, outside]
    # Caddy's program carries this capability, and cannot start without it.
    cap_add: [NET_BIND_SERVICE]
    stop_grace_period: 15s
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
    environment:
      SITE: ${CRUMBTRAIL_DOMAIN:-:80}
      NODES: node1:3000 node2:3000
    volumes:
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '80']
      interval: 5s
      start_period: 30s

networks:
  inside: { internal: true }
  outside:

volumes:
  postgres:
  kafka:
  certificates:

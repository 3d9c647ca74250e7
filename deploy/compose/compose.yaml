# First: pelleh credentials deploy/compose/secrets
name: pelleh

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  environment:
    PELLEH_OTLP_ENDPOINT: http://collector:4318
    PELLEH_SPLIT_KEYS: "true"
  depends_on:
    provision: {condition: service_completed_successfully}
  logging: {driver: local}

services:
  gateway:
    <<: *service
    image: pelleh-gateway
    build: {context: ../.., dockerfile: deploy/Dockerfile, args: {SERVICE: gateway}}
    env_file: secrets/gateway.env
    ports: ["127.0.0.1:8400:8400"]

  lesson:
    <<: *service
    image: pelleh-lesson
    build: {context: ../.., dockerfile: deploy/Dockerfile, args: {SERVICE: lesson}}
    env_file: secrets/lesson.env

  grading:
    <<: *service
    image: pelleh-grading
    build: {context: ../.., dockerfile: deploy/Dockerfile, args: {SERVICE: grading}}
    env_file: secrets/grading.env

  approval:
    <<: *service
    image: pelleh-approval
    build: {context: ../.., dockerfile: deploy/Dockerfile, args: {SERVICE: approval}}
    env_file: secrets/approval.env

  audit:
    <<: *service
    image: pelleh-audit
    build: &audit {context: ../.., dockerfile: deploy/Dockerfile, args: {SERVICE: audit}}
    env_file: secrets/audit.env

  provision:
    build: *audit
    command: [pelleh, provision]
    env_file: secrets/provision.env
    restart: on-failure
    healthcheck: {disable: true}
    depends_on:
      mongo: {condition: service_healthy}
      nats: {condition: service_started}

  keeper:
    build: *audit
    command: [pelleh, provision, --keep]
    env_file: secrets/keeper.env
    restart: unless-stopped
    healthcheck: {disable: true}

  mongo:
    image: mongo:8.0
    restart: unless-stopped
    env_file: secrets/mongo.env
    environment: {GLIBC_TUNABLES: glibc.pthread.rseq=1}
    entrypoint:
      - sh
      - -c
      - |
        echo "$$REPLICA_SET_KEY" > /data/configdb/key && chown mongodb /data/configdb/key && chmod 400 /data/configdb/key
        exec docker-entrypoint.sh mongod --replSet pelleh --keyFile /data/configdb/key --bind_ip_all --slowms 600000
    healthcheck:
      # It also makes the replica set, on the first start.
      test: >-
        mongosh --quiet --host mongo -u admin -p "$$MONGO_INITDB_ROOT_PASSWORD" --eval
        "try { rs.status() } catch { rs.initiate({_id: 'pelleh', members: [{_id: 0, host: 'mongo:27017'}]}) };
        quit(db.hello().isWritablePrimary ? 0 : 1)"
      interval: 10s
      start_period: 60s
    volumes: [mongo:/data/db]

  nats:
    image: nats:2.10-alpine
    restart: unless-stopped
    command: [--config, /etc/pelleh/nats.conf, --jetstream, --store_dir, /jetstream]
    volumes: [./secrets/nats.conf:/etc/pelleh/nats.conf:ro]
    # A store that outlived a crash could lack acknowledged parcels. An empty one is refilled from the logs.
    tmpfs: [/jetstream]

  collector:
    image: otel/opentelemetry-collector:0.111.0
    restart: unless-stopped
    volumes: [../monitoring/collector.yaml:/etc/otelcol/config.yaml:ro]

  jaeger:
    image: jaegertracing/all-in-one:1.62.0
    restart: unless-stopped
    command: [--memory.max-traces=20000]
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    image: prom/prometheus:v2.55.1
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ../monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ../monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:11.3.0
    restart: unless-stopped
    env_file: secrets/grafana.env
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ../monitoring/grafana-sources.yaml:/etc/grafana/provisioning/datasources/pelleh.yaml:ro
      - ../monitoring/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/pelleh.yaml:ro
      - ../monitoring/dashboard.json:/etc/grafana/dashboards/pelleh.json:ro

volumes:
  mongo:
  prometheus:

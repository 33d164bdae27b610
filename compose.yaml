services:
  doorcard:
    build: .
    env_file: .env
    environment:
      # Overrides .env, whose path is meant for running outside a container.
      DATABASE_PATH: /data/doorcard.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    # Docker's default keeps a log for ever.
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:

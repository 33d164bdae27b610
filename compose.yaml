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

volumes:
  data:

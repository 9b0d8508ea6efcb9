# Put the token in .env, and run: docker compose up --detach --build
services:
  tallgrass:
    build: .
    env_file: .env
    volumes:
      - saves:/data
      - ./packs:/data/packs:ro
    restart: unless-stopped
    # The bot takes up to 25 seconds to finish the moves under way.
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  saves:
    # The name that `docker run -v tallgrass:/data` uses, whatever this folder is called.
    name: tallgrass

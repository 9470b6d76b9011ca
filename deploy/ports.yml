# What the proxy publishes. docker-compose.yml picks one of these.
services:
  # Plain HTTP, so for this machine alone.
  ports:
    ports: ['127.0.0.1:8080:80']
  ports-for-a-domain:
    ports: ['80:80', '443:443']

apiVersion: 1
providers:
  - {name: Pelleh, type: file, options: {path: /etc/grafana/dashboards}}

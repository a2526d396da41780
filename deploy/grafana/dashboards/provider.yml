apiVersion: 1

providers:
  - name: compaction-pipeline
    type: file
    options:
      path: /etc/grafana/provisioning/dashboards

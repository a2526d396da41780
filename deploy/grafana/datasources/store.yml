apiVersion: 1

datasources:
  - name: Compaction store
    uid: compaction-store
    type: grafana-postgresql-datasource
    url: postgres:5432
    user: pipeline_grafana
    isDefault: true
    jsonData:
      database: pipeline
      sslmode: disable
      postgresVersion: 1500
    secureJsonData:
      password: $GRAFANA_DB_PASSWORD

global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files:
  - rules.yml

scrape_configs:
  - job_name: pipeline-dashboard
    authorization:
      credentials_file: /run/secrets/pipeline_figures_token
    static_configs:
      - targets: ["dashboard:8000"]

  # The service's name resolves to every replica.
  - job_name: pipeline-worker
    dns_sd_configs:
      - names: [worker]
        type: A
        port: 9464

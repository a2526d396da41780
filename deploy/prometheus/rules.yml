# Figures from the store are the same on every dashboard replica, so rules take `max`, not `sum`.
# The `recent` ones go by the events' own times, so old logs that are read now fire nothing.
groups:
  - name: compactions
    rules:
      - alert: SessionsInTrouble
        expr: max by (alert) (pipeline_recent_alerts) > 0
        labels:
          severity: warning
        annotations:
          summary: "Sessions with an ongoing {{ $labels.alert }} alert: {{ $value }}"

      # Only the harnesses that log failures: the others would dilute the rate.
      - alert: CompactionFailureRateHigh
        expr: >
          max(sum by (instance) (pipeline_recent_compactions{state="failed"}))
          / (max(sum by (instance) (
            pipeline_recent_compactions{kind!="microcompacted"}
            and on (harness) pipeline_harness_info{logs_failures!="never"}
          )) >= 10)
          > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "At least a quarter of the compactions of the last hour failed"

  - name: data-health
    rules:
      - alert: DashboardDown
        expr: absent(up{job="pipeline-dashboard"} == 1)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "No dashboard gives metrics, so no session's alert can fire"

      - alert: NoInput
        expr: time() - max(pipeline_last_input_timestamp_seconds) > 3600
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Nothing has reached the store for an hour"

      # Not `pipeline_hosts{status="gone"}`, which counts every laptop that is asleep.
      - alert: HostsMissed
        expr: max(pipeline_missed_hosts) > 0
        labels:
          severity: info
        annotations:
          summary: "Hosts with no heartbeat for four days: {{ $value }}; see `pipeline hosts`"

      - alert: NewDeadLetters
        expr: max by (harness) (delta(pipeline_dead_letters[30m])) > 0
        labels:
          severity: warning
        annotations:
          summary: "Lines from {{ $labels.harness }} were refused; see `pipeline dead-letters`"

      - alert: NewUnrecognisedOutcomes
        expr: max(pipeline_recent_unrecognised_outcomes) > 0
        labels:
          severity: info
        annotations:
          summary: "An agent ended a compaction in a way that is in no total"

  - name: workers
    rules:
      - alert: NoWorkers
        expr: absent(up{job="pipeline-worker"} == 1)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "No worker is running"

      - alert: WorkersFallingBehind
        expr: >
          sum by (topic) (max by (topic, partition) (pipeline_worker_lag_records)) > 1000
          and sum by (topic) (max by (topic, partition) (deriv(pipeline_worker_lag_records[10m]))) >= 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.topic }} has a backlog that is not shrinking"

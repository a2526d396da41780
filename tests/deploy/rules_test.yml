# For `promtool test rules`. Each rule has a case that fires it and a near miss that does not.
rule_files:
  - ../../deploy/prometheus/rules.yml

tests:
  - name: an ongoing alert notifies while its evidence is recent
    interval: 1m
    input_series:
      - {series: 'pipeline_alerts{alert="failing", status="ongoing"}', values: 2x90}
      - {series: 'pipeline_recent_alerts{alert="failing"}', values: 2x60 0x30}
      - {series: 'pipeline_recent_alerts{alert="frequent"}', values: 0x90}
    alert_rule_test:
      - eval_time: 60m
        alertname: SessionsInTrouble
        exp_alerts:
          - exp_labels: {alert: failing, severity: warning}
            exp_annotations: {summary: "Sessions with an ongoing failing alert: 2"}
      - {eval_time: 61m, alertname: SessionsInTrouble, exp_alerts: []}

  - name: kiso's successes do not dilute the failure rate
    interval: 1m
    input_series:
      - {series: 'pipeline_harness_info{harness="muse", logs_failures="always"}', values: 1x90}
      - {series: 'pipeline_harness_info{harness="kiso", logs_failures="never"}', values: 1x90}
      - {series: 'pipeline_recent_compactions{harness="muse", state="failed"}', values: 0+1x90}
      - {series: 'pipeline_recent_compactions{harness="muse", state="compacted"}', values: 0+2x90}
      - {series: 'pipeline_recent_compactions{harness="kiso", state="compacted"}', values: 0+100x90}
    alert_rule_test:
      - eval_time: 80m
        alertname: CompactionFailureRateHigh
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: At least a quarter of the compactions of the last hour failed

  - name: a new agent counts by its label alone
    interval: 1m
    input_series:
      - {series: 'pipeline_harness_info{harness="new", logs_failures="sometimes"}', values: 1x90}
      - {series: 'pipeline_recent_compactions{harness="new", state="failed"}', values: 10x90}
    alert_rule_test:
      - eval_time: 80m
        alertname: CompactionFailureRateHigh
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: At least a quarter of the compactions of the last hour failed

  - name: one failure in five is not a high rate
    interval: 1m
    input_series:
      - {series: 'pipeline_harness_info{harness="muse", logs_failures="always"}', values: 1x90}
      - {series: 'pipeline_recent_compactions{harness="muse", state="failed"}', values: 0+1x90}
      - {series: 'pipeline_recent_compactions{harness="muse", state="compacted"}', values: 0+4x90}
    alert_rule_test:
      - {eval_time: 80m, alertname: CompactionFailureRateHigh, exp_alerts: []}

  - name: nor are a few failures alone
    interval: 1m
    input_series:
      - {series: 'pipeline_harness_info{harness="muse", logs_failures="always"}', values: 1x90}
      - {series: 'pipeline_recent_compactions{harness="muse", state="failed"}', values: 0x40 3x50}
    alert_rule_test:
      - {eval_time: 80m, alertname: CompactionFailureRateHigh, exp_alerts: []}

  - name: nor are old failures that are only now being read
    interval: 1m
    input_series:
      - {series: 'pipeline_harness_info{harness="muse", logs_failures="always"}', values: 1x90}
      - {series: 'pipeline_compactions{harness="muse", state="failed"}', values: 0+50x90}
      - {series: 'pipeline_recent_compactions{harness="muse", state="compacted"}', values: 20x90}
    alert_rule_test:
      - {eval_time: 80m, alertname: CompactionFailureRateHigh, exp_alerts: []}

  - name: services are down when no replica has answered for five minutes
    interval: 1m
    input_series:
      - {series: 'up{job="pipeline-dashboard", instance="a"}', values: 1x9 0x20}
      - {series: 'up{job="pipeline-worker", instance="a"}', values: 0x30}
      - {series: 'up{job="pipeline-worker", instance="b"}', values: 1x9 0x20}
    alert_rule_test:
      - {eval_time: 14m, alertname: DashboardDown, exp_alerts: []}
      - {eval_time: 14m, alertname: NoWorkers, exp_alerts: []}
      - eval_time: 15m
        alertname: DashboardDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No dashboard gives metrics, so no session's alert can fire"}
      - eval_time: 15m
        alertname: NoWorkers
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No worker is running}

  - name: silence counts from the latest input of either harness
    interval: 1m
    input_series:
      - {series: 'pipeline_last_input_timestamp_seconds{harness="kiso"}', values: 0x90}
      - {series: 'pipeline_last_input_timestamp_seconds{harness="muse"}', values: 600x90}
    alert_rule_test:
      - {eval_time: 70m, alertname: NoInput, exp_alerts: []}
      - eval_time: 80m
        alertname: NoInput
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Nothing has reached the store for an hour}

  - name: a host that is gone notifies only once sleep cannot explain it
    interval: 1m
    input_series:
      - {series: 'pipeline_hosts{status="gone"}', values: 200x20}
      - {series: pipeline_missed_hosts, values: 0x10 2x10}
    alert_rule_test:
      - {eval_time: 10m, alertname: HostsMissed, exp_alerts: []}
      - eval_time: 15m
        alertname: HostsMissed
        exp_alerts:
          - exp_labels: {severity: info}
            exp_annotations: {summary: "Hosts with no heartbeat for four days: 2; see `pipeline hosts`"}

  - name: only new dead letters and outcomes notify
    interval: 1m
    input_series:
      - {series: 'pipeline_dead_letters{harness="kiso"}', values: 5x40 6x60}
      - {series: pipeline_recent_unrecognised_outcomes, values: 0x40 1x29 0x30}
    alert_rule_test:
      - {eval_time: 40m, alertname: NewDeadLetters, exp_alerts: []}
      - {eval_time: 40m, alertname: NewUnrecognisedOutcomes, exp_alerts: []}
      - eval_time: 45m
        alertname: NewDeadLetters
        exp_alerts:
          - exp_labels: {harness: kiso, severity: warning}
            exp_annotations: {summary: "Lines from kiso were refused; see `pipeline dead-letters`"}
      - eval_time: 45m
        alertname: NewUnrecognisedOutcomes
        exp_alerts:
          - exp_labels: {severity: info}
            exp_annotations: {summary: An agent ended a compaction in a way that is in no total}

  - name: a backlog notifies only if it is not shrinking
    interval: 1m
    input_series:
      - {series: 'pipeline_worker_lag_records{topic="growing", partition="0"}', values: 2000+10x40}
      - {series: 'pipeline_worker_lag_records{topic="draining", partition="0"}', values: 9000-10x40}
      - {series: 'pipeline_worker_lag_records{topic="small", partition="0"}', values: 0+10x40}
    alert_rule_test:
      - eval_time: 30m
        alertname: WorkersFallingBehind
        exp_alerts:
          - exp_labels: {topic: growing, severity: warning}
            exp_annotations: {summary: growing has a backlog that is not shrinking}

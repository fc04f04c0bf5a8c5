# For `promtool test rules`. Each series has one sample every 15 s.
rule_files:
  - ../../resources/alerts/lockscope.rules.yml
evaluation_interval: 15s
tests:
  - name: a stuck lock pages at once, and stops when it is freed
    interval: 15s
    input_series:
      - {series: 'lockscope_up{instance="a"}', values: 1x20}
      - {series: 'lockscope_findings{instance="a",path="/jobs/x",kind="long-hold"}', values: _ _ 1 1 stale}
    alert_rule_test:
      - {eval_time: 15s, alertname: LockStuck}
      - eval_time: 30s
        alertname: LockStuck
        exp_alerts:
          - exp_labels: {severity: page, instance: a, path: /jobs/x, kind: long-hold}
            exp_annotations:
              summary: "/jobs/x is stuck: long-hold"
              description: "Run lockctl status on this path, or open /locks on a."
      - {eval_time: 75s, alertname: LockStuck}

  - name: an old leader, a busy lock and a short election raise nothing
    interval: 15s
    input_series:
      - {series: 'up{instance="a",job="lockscope"}', values: 1x40}
      - {series: 'lockscope_up{instance="a"}', values: 1x10 0 1x30}
      - {series: 'lockscope_lock_hold_seconds{instance="a",path="/leader"}', values: 900000+15x40}
      - {series: 'lockscope_lock_waiters{instance="a",path="/busy"}', values: 500x40}
      - {series: 'lockscope_findings{instance="a",path="/leader",kind="holder-disconnected"}', values: _x11 1 stale}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[10m])', eval_time: 10m}

  - name: a lost ensemble, a dead exporter, a full disk and a lasting flaw are each reported
    interval: 15s
    input_series:
      - {series: 'lockscope_up{instance="a"}', values: 1 0x40}
      - {series: 'up{instance="b",job="lockscope"}', values: 1 0x40}
      - {series: 'lockscope_recording_up{instance="a"}', values: 0x40}
      - {series: 'lockscope_findings{instance="c",path="/x",kind="stray-child"}', values: 1x40}
    promql_expr_test:
      - expr: 'count by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 6m
        exp_samples:
          - {labels: '{alertname="LockscopeBlind"}', value: 1}
          - {labels: '{alertname="LockscopeDown"}', value: 1}
          - {labels: '{alertname="LockscopeNotRecording"}', value: 1}
          - {labels: '{alertname="LockAtRisk"}', value: 1}

# For `promtool test rules`. Each series has one sample every 15 s.
rule_files:
  - ../../resources/alerts/lockscope.rules.yml
evaluation_interval: 15s
tests:
  - name: a host with many stuck locks pages once and by name, also while the exporter is blind for a moment
    interval: 15s
    input_series:
      - {series: 'lockscope_up{instance="a"}', values: 1 1 1 0 0 1x20}
      - {series: 'lockscope_problems{instance="a",kind="stuck-holder",owner="batch-7",urgent="true"}', values: _ _ 1 stale _ 1 stale}
      - {series: 'lockscope_findings{instance="a",path="/jobs/x",kind="long-hold"}', values: _ _ 1 stale _ 1 stale}
      - {series: 'lockscope_findings{instance="a",path="/jobs/y",kind="long-hold"}', values: _ _ 1 stale _ 1 stale}
    alert_rule_test:
      - {eval_time: 15s, alertname: LockStuck}
      - eval_time: 30s
        alertname: LockStuck
        exp_alerts: &page
          - exp_labels: {severity: page, instance: a, kind: stuck-holder, owner: batch-7, urgent: "true"}
            exp_annotations:
              summary: "stuck-holder: batch-7"
              description: "Open /locks on a, or run lockctl top. The problem is at the top, with what to do."
      - {eval_time: 60s, alertname: LockStuck, exp_alerts: *page}
      - {eval_time: 3m, alertname: LockStuck}

  - name: an ensemble that is down pages once
    interval: 15s
    input_series:
      - {series: 'lockscope_up{instance="a"}', values: 1 0x20}
      - {series: 'lockscope_problems{instance="a",kind="ensemble",urgent="true"}', values: _ 1x20}
    promql_expr_test:
      - expr: 'count by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 4m
        exp_samples: [{labels: '{alertname="LockStuck"}', value: 1}]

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
      - {series: 'lockscope_findings{instance="c",path="/x",kind="no-session"}', values: 1x40}
      - {series: 'lockscope_coverage_complete{instance="c"}', values: 0x50}
      - {series: 'lockscope_problems{instance="c",kind="overloaded",urgent="false"}', values: 1x50}
    promql_expr_test:
      - expr: 'count by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 6m
        exp_samples:
          - {labels: '{alertname="LockscopeBlind"}', value: 1}
          - {labels: '{alertname="LockscopeDown"}', value: 1}
          - {labels: '{alertname="LockscopeNotRecording"}', value: 1}
          - {labels: '{alertname="LockAtRisk"}', value: 1}
      - expr: 'count(ALERTS{alertstate="firing",alertname=~"LockscopeIncomplete|LockSlow"})'
        eval_time: 11m
        exp_samples: [{labels: '{}', value: 2}]

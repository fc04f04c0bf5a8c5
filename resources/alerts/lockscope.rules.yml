# Alerts for the metrics of `lockctl serve`. Name this file under rule_files in prometheus.yml.
groups:
  - name: lockscope
    rules:
      # These findings already have a threshold (--long-hold), so the alert does not wait again.
      - alert: LockStuck
        expr: lockscope_findings{kind=~"long-hold|long-wait|possible-deadlock|self-wait|no-leader"} > 0
        labels:
          severity: page
        annotations:
          summary: "{{ $labels.path }} is stuck: {{ $labels.kind }}"
          description: "Run lockctl status on this path, or open /locks on {{ $labels.instance }}."

      # A holder is disconnected for a moment whenever its server restarts.
      - alert: LockAtRisk
        expr: lockscope_findings{kind!~"long-hold|long-wait|possible-deadlock|self-wait|no-leader"} > 0
        for: 2m
        labels:
          severity: ticket
        annotations:
          summary: "{{ $labels.path }} needs a look: {{ $labels.kind }}"
          description: "Run lockctl status on this path, or open /locks on {{ $labels.instance }}."

      # An election of the ensemble's leader takes a few seconds.
      - alert: LockscopeBlind
        expr: lockscope_up == 0
        for: 30s
        labels:
          severity: page
        annotations:
          summary: "{{ $labels.instance }} cannot see the ensemble"
          description: "No stuck lock can be reported meanwhile. The log of lockctl serve has the cause."

      - alert: LockscopeDown
        expr: up{job="lockscope"} == 0 or absent(lockscope_up)
        for: 2m
        labels:
          severity: page
        annotations:
          summary: "lockctl serve does not answer"
          description: "No stuck lock can be reported meanwhile."

      - alert: LockscopeIncomplete
        expr: lockscope_coverage_complete == 0
        for: 10m
        labels:
          severity: ticket
        annotations:
          summary: "{{ $labels.instance }} leaves a part of the ensemble out"
          description: "A stuck lock there is not reported. The log of lockctl serve names the paths."

      - alert: LockscopeNotRecording
        expr: lockscope_recording_up == 0
        for: 5m
        labels:
          severity: ticket
        annotations:
          summary: "{{ $labels.instance }} cannot write its recording"
          description: "The disk may be full. The log of lockctl serve has the cause."

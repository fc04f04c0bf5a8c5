# Alerts for the metrics of `lockctl serve`. Name this file under rule_files in prometheus.yml.
groups:
  - name: lockscope
    rules:
      # A problem already has a threshold (--long-hold), so the alert does not wait again. It outlasts a scrape that
      # fails, and a change of the ensemble's leader.
      - alert: LockStuck
        expr: lockscope_problems{urgent="true"} > 0
        keep_firing_for: 1m
        labels:
          severity: page
        annotations:
          summary: "{{ $labels.kind }}{{ with $labels.owner }}: {{ . }}{{ end }}"
          description: "Open /locks on {{ $labels.instance }}, or run lockctl top. The problem is at the top, with what to do."

      - alert: LockSlow
        expr: lockscope_problems{urgent="false"} > 0
        for: 10m
        labels:
          severity: ticket
        annotations:
          summary: "{{ $labels.kind }}{{ with $labels.owner }}: {{ . }}{{ end }}"
          description: "Open /locks on {{ $labels.instance }}, or run lockctl top."

      # No problem stands for these findings. A holder is disconnected for a moment whenever its server restarts.
      - alert: LockAtRisk
        expr: lockscope_findings{kind=~"holder-disconnected|no-session|unreadable|oversized"} > 0
        for: 2m
        labels:
          severity: ticket
        annotations:
          summary: "{{ $labels.path }} needs a look: {{ $labels.kind }}"
          description: "Run lockctl status on this path, or open /locks on {{ $labels.instance }}."

      # An election of the ensemble's leader takes a few seconds. A longer outage is a problem, and pages as one.
      - alert: LockscopeBlind
        expr: lockscope_up == 0 unless on (instance) lockscope_problems{kind="ensemble"}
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

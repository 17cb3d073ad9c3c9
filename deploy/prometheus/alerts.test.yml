# promtool test rules alerts.test.yml
rule_files:
  - alerts.yml
evaluation_interval: 5s

tests:
  - name: ArenaServerDown
    interval: 5s
    input_series:
      - { series: 'up{job="arena", instance="a"}', values: 1x11 0x60 }
      - { series: 'up{job="arena", instance="b"}', values: 1x11 0 0 0 1x60 }
      - { series: 'up{job="other", instance="c"}', values: 0x80 }
    alert_rule_test:
      - { alertname: ArenaServerDown, eval_time: 80s, exp_alerts: [] }
      - alertname: ArenaServerDown
        eval_time: 95s
        exp_alerts:
          - exp_labels: { instance: a, job: arena, severity: critical }
            exp_annotations:
              summary: a does not answer its scrape.

  - name: ArenaTickP99High
    interval: 5s
    input_series:
      - { series: 'arena_tick_duration_seconds_bucket{instance="a", le="0.015"}', values: 0+980x60 }
      - { series: 'arena_tick_duration_seconds_bucket{instance="a", le="0.02"}', values: 0+1000x60 }
      - { series: 'arena_tick_duration_seconds_bucket{instance="a", le="+Inf"}', values: 0+1000x60 }
      - { series: 'arena_tick_duration_seconds_bucket{instance="b", le="0.015"}', values: 0+995x60 }
      - { series: 'arena_tick_duration_seconds_bucket{instance="b", le="0.02"}', values: 0+1000x60 }
      - { series: 'arena_tick_duration_seconds_bucket{instance="b", le="+Inf"}', values: 0+1000x60 }
    alert_rule_test:
      - { alertname: ArenaTickP99High, eval_time: 110s, exp_alerts: [] }
      - alertname: ArenaTickP99High
        eval_time: 135s
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: One tick in a hundred takes over 15 ms on a. Take a CPU profile.

  - name: ArenaInboxBacklog
    interval: 5s
    input_series:
      - { series: 'arena_inbox_depth{instance="a"}', values: 65x30 }
      - { series: 'arena_inbox_depth{instance="b"}', values: 64x30 }
    alert_rule_test:
      - { alertname: ArenaInboxBacklog, eval_time: 55s, exp_alerts: [] }
      - alertname: ArenaInboxBacklog
        eval_time: 65s
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: Inputs pile up in a room of a.

  - name: ArenaAntiCheatSpike
    interval: 5s
    input_series:
      - { series: 'arena_anticheat_events_total{kind="rewind_stale"}', values: 0+15x150 }
      - { series: 'arena_anticheat_events_total{kind="rewind_future"}', values: 0+15x150 }
    alert_rule_test:
      - { alertname: ArenaAntiCheatSpike, eval_time: 5m, exp_alerts: [] }
      - alertname: ArenaAntiCheatSpike
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: info }
            exp_annotations:
              summary: Over 5 anti-cheat events a second. The admin page lists the accounts.

  - name: ArenaResultsWaiting
    interval: 5s
    input_series:
      - { series: 'arena_waiting_results{instance="a"}', values: 1x30 }
      - { series: 'arena_waiting_results{instance="b"}', values: 1x10 0 1x20 }
    alert_rule_test:
      - { alertname: ArenaResultsWaiting, eval_time: 115s, exp_alerts: [] }
      - alertname: ArenaResultsWaiting
        eval_time: 125s
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: a cannot store finished matches. Keep its data folder, and check the database.

  - name: ArenaDiskFull
    interval: 5s
    input_series:
      - { series: 'arena_disk_low{instance="a"}', values: 1x10 }
      - { series: 'arena_disk_low{instance="b"}', values: 1x3 0x7 }
    alert_rule_test:
      - { alertname: ArenaDiskFull, eval_time: 25s, exp_alerts: [] }
      - alertname: ArenaDiskFull
        eval_time: 35s
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: The disk of a is full, or nearly. Make room before you restart it.

  - name: ArenaNoHeadroom
    interval: 5s
    input_series:
      - { series: 'arena_worker_busy_ratio{instance="a", worker="0"}', values: 0.9x70 }
      - { series: 'arena_worker_busy_ratio{instance="a", worker="1"}', values: 0.85x70 }
      - { series: 'arena_worker_busy_ratio{instance="b", worker="0"}', values: 0.95x70 }
      - { series: 'arena_worker_busy_ratio{instance="b", worker="1"}', values: 0.3x70 }
    alert_rule_test:
      - { alertname: ArenaNoHeadroom, eval_time: 295s, exp_alerts: [] }
      - alertname: ArenaNoHeadroom
        eval_time: 305s
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: Every worker of a is over 80% busy. Add workers or nodes.

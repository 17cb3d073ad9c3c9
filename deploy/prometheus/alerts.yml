groups:
  - name: arena
    rules:
      - alert: ArenaServerDown
        expr: up{job="arena"} == 0
        for: 30s
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} does not answer its scrape."

      - alert: ArenaTickP99High
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(arena_tick_duration_seconds_bucket[1m]))) > 0.015
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "One tick in a hundred takes over 15 ms on {{ $labels.instance }}. Take a CPU profile."

      - alert: ArenaInboxBacklog
        expr: arena_inbox_depth > 64
        for: 1m
        labels:
          severity: warning
        annotations:
          summary: "Inputs pile up in a room of {{ $labels.instance }}."

      - alert: ArenaAntiCheatSpike
        expr: sum(rate(arena_anticheat_events_total[5m])) > 5
        for: 5m
        labels:
          severity: info
        annotations:
          summary: Over 5 anti-cheat events a second. The admin page lists the accounts.

      - alert: ArenaResultsWaiting
        expr: arena_waiting_results > 0
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} cannot store finished matches. Keep its data folder, and check the database."

      - alert: ArenaDiskFull
        expr: arena_disk_low > 0
        for: 30s
        labels:
          severity: critical
        annotations:
          summary: "The disk of {{ $labels.instance }} is full, or nearly. Make room before you restart it."

      - alert: ArenaNoHeadroom
        expr: min by (instance) (arena_worker_busy_ratio) > 0.8
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Every worker of {{ $labels.instance }} is over 80% busy. Add workers or nodes."

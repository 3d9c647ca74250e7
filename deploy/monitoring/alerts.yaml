groups:
  - name: pelleh
    rules:
      - alert: PellehServiceDown
        expr: (count(max by (service) (pelleh_ready) == 1) or vector(0)) < 5
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "One of the five services has no ready replica."}
      - alert: PellehCrossUserResult
        expr: max(pelleh_open_incidents) > 0
        for: 0s
        labels: {severity: critical}
        annotations: {summary: "A reply drew on another learner's data. Stop the service and investigate."}
      - alert: PellehStopped
        expr: max(pelleh_stopped) > 0
        for: 0s
        labels: {severity: warning}
        annotations: {summary: "The stop switch is on."}
      - alert: PellehEventsParked
        expr: max by (service) (pelleh_parked_commits) > 0
        for: 1m
        labels: {severity: warning}
        annotations: {summary: "A commit keeps failing in {{ $labels.service }}. Retry it at /ops."}
      - alert: PellehConsumerLag
        expr: max by (service) (pelleh_consumer_lag_parcels) > 100
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Parcels are piling up for {{ $labels.service }}."}
      - alert: PellehSlowSteps
        expr: histogram_quantile(0.95, sum by (le, event) (rate(pelleh_step_seconds_bucket[5m]))) > 2
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Reactions to {{ $labels.event }} are slow."}
      - alert: PellehServerErrors
        expr: sum(increase(pelleh_http_responses_total{status="500"}[10m])) > 0
        for: 0s
        labels: {severity: warning}
        annotations: {summary: "Requests are failing unexpectedly. The logs have their trace ids."}
      - alert: PellehToolErrors
        expr: sum(increase(pelleh_tally_total{name="tool_errors"}[15m])) > 20
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "The assistant's tools keep failing."}
      - alert: PellehReviewBacklog
        expr: max(pelleh_review_queue) > 200
        for: 1h
        labels: {severity: warning}
        annotations: {summary: "Answers are waiting for a reviewer."}
      - alert: PellehPrivacyComplaint
        expr: max(pelleh_open_complaints) > 0
        for: 0s
        labels: {severity: warning}
        annotations: {summary: "A privacy complaint awaits an answer at /ops."}

apiVersion: apps/v1
kind: Deployment
metadata: {name: pelleh-audit}
spec:
  replicas: 2
  selector: {matchLabels: {app: pelleh, service: audit}}
  template:
    metadata:
      labels: {app: pelleh, service: audit}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9400"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - name: audit
          image: pelleh-audit
          envFrom: [{secretRef: {name: pelleh-audit}}]
          resources: {requests: {cpu: 50m, memory: 200Mi}, limits: {memory: 1Gi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: tmp, mountPath: /tmp}]
          ports: [{name: probes, containerPort: 9400}]
          startupProbe: {httpGet: {path: /healthz, port: probes}, periodSeconds: 3, failureThreshold: 40, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /healthz, port: probes}, periodSeconds: 15, timeoutSeconds: 5}
          readinessProbe: {httpGet: {path: /readyz, port: probes}, periodSeconds: 10, timeoutSeconds: 5}

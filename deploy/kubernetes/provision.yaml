apiVersion: batch/v1
kind: Job
metadata: {name: pelleh-provision}
spec:
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - name: provision
          image: pelleh-audit
          command: [pelleh, provision]
          envFrom: [{secretRef: {name: pelleh-provision}}]
          resources: {requests: {cpu: 50m, memory: 200Mi}, limits: {memory: 1Gi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: tmp, mountPath: /tmp}]
---
# No service may make the stream, so this makes it again when it is lost.
apiVersion: apps/v1
kind: Deployment
metadata: {name: pelleh-keeper}
spec:
  replicas: 1
  selector: {matchLabels: {app: pelleh, service: keeper}}
  template:
    metadata:
      labels: {app: pelleh, service: keeper}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - name: keeper
          image: pelleh-audit
          command: [pelleh, provision, --keep]
          envFrom: [{secretRef: {name: pelleh-keeper}}]
          resources: {requests: {cpu: 50m, memory: 200Mi}, limits: {memory: 1Gi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: tmp, mountPath: /tmp}]

# Probes and metrics take no token, so only the monitoring namespace may reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: pelleh}
spec:
  podSelector: {matchLabels: {app: pelleh}}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8400}]
    - ports: [{port: 9400}]
      from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}}]

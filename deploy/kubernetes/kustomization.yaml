# First: pelleh credentials deploy/kubernetes/secrets --mongo-url … --nats-url …
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [gateway.yaml, lesson.yaml, grading.yaml, approval.yaml, audit.yaml, provision.yaml, network.yaml]
secretGenerator:
  - {name: pelleh-gateway, envs: [secrets/gateway.env]}
  - {name: pelleh-lesson, envs: [secrets/lesson.env]}
  - {name: pelleh-grading, envs: [secrets/grading.env]}
  - {name: pelleh-approval, envs: [secrets/approval.env]}
  - {name: pelleh-audit, envs: [secrets/audit.env]}
  - {name: pelleh-provision, envs: [secrets/provision.env]}
  - {name: pelleh-keeper, envs: [secrets/keeper.env]}
images:
  - {name: pelleh-gateway, newName: registry.example.com/pelleh-gateway, newTag: 0.1.0}
  - {name: pelleh-lesson, newName: registry.example.com/pelleh-lesson, newTag: 0.1.0}
  - {name: pelleh-grading, newName: registry.example.com/pelleh-grading, newTag: 0.1.0}
  - {name: pelleh-approval, newName: registry.example.com/pelleh-approval, newTag: 0.1.0}
  - {name: pelleh-audit, newName: registry.example.com/pelleh-audit, newTag: 0.1.0}

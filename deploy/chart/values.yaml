image:
  # Required: where you pushed the image that the Dockerfile builds.
  repository: ''
  # The chart's appVersion by default.
  tag: ''

# `socket` needs no public address. `http` adds a Service for Slack's events.
mode: socket
service:
  type: ClusterIP
  annotations: {}

# The name of a Secret with SLACK_BOT_TOKEN, and SLACK_APP_TOKEN (socket) or SLACK_SIGNING_SECRET (http).
# DATABASE_URL is read from it on PostgreSQL, and OPENAI_API_KEY if it is there.
existingSecret: ''
# Or the same keys here, from which the chart makes a Secret.
secrets: {}

# More than one needs PostgreSQL.
replicas: 1
database:
  # `sqlite` or `postgres`.
  kind: sqlite
  # SQLite's claim. An empty class is the cluster's default.
  size: 1Gi
  storageClass: ''
  # PostgreSQL's URL from another Secret than the tokens', as { name: triage-db, key: uri }.
  urlFrom: {}

# The config file's content.
config: {}
# Packs of your own, each as its files' text by path: { ours: { pack.yaml: 'format: 1' } }.
packs: {}

# What the bot may read in its own cluster, as the context `in-cluster`. Nothing by default.
rbac:
  namespaces: []
  # Rules to add in each of those namespaces, for custom resources.
  extraRules: []
  # Kinds that rules.yaml lists, such as StorageClass.
  clusterKinds: []

# Further variables by name, each a string or { valueFrom: … }.
env: {}
# A ConfigMap's key with further CA certificates, as { name: company-ca, key: ca.crt }.
caFrom: {}
extraVolumes: []
extraVolumeMounts: []

resources:
  requests: { cpu: 100m, memory: 512Mi }
  limits: { memory: 1Gi }

podAnnotations: {}
# Any of imagePullSecrets, nodeSelector, tolerations, affinity, topologySpreadConstraints and priorityClassName.
podSpec: {}

{{- $rules := .Files.Get "rules.yaml" | fromYaml -}}
{{- $account := include "triage.name" . -}}
{{- /* Releases of one name in two namespaces must not share a role. */ -}}
{{- $role := printf "%s.%s" $account .Release.Namespace -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "triage.metadata" . | nindent 2 }}
{{- range .Values.rbac.namespaces }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: {{ $role }}, namespace: {{ quote . }} }
rules:
  {{- concat $rules.namespace $.Values.rbac.extraRules | toYaml | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: {{ $role }}, namespace: {{ quote . }} }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $role }} }
subjects:
  - { kind: ServiceAccount, name: {{ $account }}, namespace: {{ quote $.Release.Namespace }} }
{{- end }}
{{- with .Values.rbac.clusterKinds }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: {{ $role }} }
rules:
  {{- range . }}
  {{- $kind := get $rules.clusterKinds . }}
  {{- if not $kind }}
    {{- fail (printf "rbac.clusterKinds has %s, but takes only %s." . (keys $rules.clusterKinds | sortAlpha | join ", ")) }}
  {{- end }}
  - { apiGroups: [{{ quote $kind.group }}], resources: [{{ $kind.resource }}], verbs: [get] }
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: {{ $role }} }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }} }
subjects:
  - { kind: ServiceAccount, name: {{ $account }}, namespace: {{ quote $.Release.Namespace }} }
{{- end }}

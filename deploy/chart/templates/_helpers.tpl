{{/* Short enough to take "-metrics" within a Service's 63 characters. */}}
{{- define "triage.name" -}}
{{- $name := contains .Chart.Name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) -}}
{{- $name | trunc 55 | trimSuffix "-" -}}
{{- end -}}

{{- define "triage.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "triage.labels" -}}
{{ include "triage.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{- define "triage.metadata" -}}
name: {{ include "triage.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "triage.labels" . | nindent 2 }}
{{- end -}}

{{/* The keys that the tokens' Secret must have, separated by spaces. */}}
{{- define "triage.secretKeys" -}}
SLACK_BOT_TOKEN {{ eq .Values.mode "socket" | ternary "SLACK_APP_TOKEN" "SLACK_SIGNING_SECRET" }}
{{- if and (eq .Values.database.kind "postgres") (not .Values.database.urlFrom) }} DATABASE_URL{{ end }}
{{- end -}}

{{/* A ConfigMap's key cannot hold a slash. Takes a pack's name and a file's path. */}}
{{- define "triage.packKey" -}}
pack.{{ join "." . | replace "/" "." }}
{{- end -}}

{{/* Keys are picked one by one: a spare SLACK_APP_TOKEN in the Secret would turn HTTP mode off. */}}
{{- define "triage.env" -}}
{{- $secret := .Values.existingSecret | default (include "triage.name" .) -}}
{{- $env := dict "TRIAGE_CONFIG" "/etc/pulumi-triage/config.yaml" "METRICS_HOST" "0.0.0.0" "METRICS_PORT" "9464" "PORT" "3000" -}}
{{- range include "triage.secretKeys" . | splitList " " -}}
  {{- $_ := set $env . (dict "valueFrom" (dict "secretKeyRef" (dict "name" $secret "key" .))) -}}
{{- end -}}
{{- $_ := set $env "OPENAI_API_KEY" (dict "valueFrom" (dict "secretKeyRef" (dict "name" $secret "key" "OPENAI_API_KEY" "optional" true))) -}}
{{- if eq .Values.database.kind "sqlite" -}}
  {{- $_ := set $env "DATABASE_URL" "/data/pulumi-triage.db" -}}
{{- else if .Values.database.urlFrom -}}
  {{- $_ := set $env "DATABASE_URL" (dict "valueFrom" (dict "secretKeyRef" .Values.database.urlFrom)) -}}
{{- end -}}
{{- if .Values.caFrom -}}
  {{- $_ := set $env "NODE_EXTRA_CA_CERTS" "/etc/pulumi-triage-ca/ca.crt" -}}
{{- end -}}
{{- range $name, $value := .Values.env -}}
  {{- $_ := set $env $name $value -}}
{{- end -}}
{{- range $name, $value := $env }}
- name: {{ quote $name }}
  {{- kindIs "string" $value | ternary (dict "value" $value) $value | toYaml | nindent 2 }}
{{- end }}
{{- end -}}
